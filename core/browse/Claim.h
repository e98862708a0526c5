// Something that a lesson says about a run, in a form that can be checked.

#pragma once

#include "core/browse/StepName.h"

namespace inlinescope {

/// `FACT [of STEP] is|has|lacks VALUE`
class Claim {
public:
  static llvm::Expected<Claim> parse(llvm::StringRef text);

  const std::string &text() const { return spelling; }
  bool needsFinalIr() const;
  /// The error says what the run shows instead. `step` is the one that a fact
  /// without "of" is about.
  llvm::Error check(const Run &run, const StepName &step,
                    llvm::StringRef finalIr) const;

private:
  enum class Relation : uint8_t { Is, Has, Lacks };

  std::string spelling;
  size_t fact = 0;
  std::optional<StepName> of;
  Relation relation = Relation::Is;
  std::string value;
};

} // namespace inlinescope
