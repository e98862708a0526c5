// Puts LLVM's advice into words.

#pragma once

#include "core/trace/Explanation.h"

namespace inlinescope {

/// As in JSON: "site-rule", "inlined-callee-deleted".
llvm::StringRef adviserName(Adviser adviser);
llvm::StringRef outcomeName(AdviceOutcome outcome);

/// Who advised what, and why.
std::string adviceSentence(const Advice &advice);

/// The advice, and then its outcome.
std::vector<Check> adviceChecks(const Advice &advice);

struct AccountLine {
  llvm::StringRef label;
  std::string value;
};

/// What went into the cost and the threshold. Every number is LLVM's own, or
/// says that it is not.
std::vector<AccountLine> costAccount(const Decision &decision);

} // namespace inlinescope
