// Tests steps against what the user typed into a search field.

#pragma once

#include "core/browse/FunctionNames.h"

namespace inlinescope {

/// A step matches if each word is found in its function, its callee, its
/// reason, or the op or dialect at fault.
class StepSearch {
public:
  /// `trace` and `names` must outlive the search.
  StepSearch(const Trace &trace, llvm::StringRef query, FunctionNames &names);

  bool matches(StepIndex step);
  bool matchesFunction(FunctionId function);

private:
  struct Word {
    std::string text;
    /// By function, once it has been looked at.
    std::vector<std::optional<bool>> inFunction;
    std::vector<bool> inReason;
  };

  bool isInFunction(Word &word, FunctionId function);

  const Trace &trace;
  FunctionNames &names;
  std::vector<Word> words;
};

} // namespace inlinescope
