#include "core/browse/StepSearch.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {

StepSearch::StepSearch(const Trace &trace, llvm::StringRef query,
                       FunctionNames &names)
    : trace(trace), names(names) {
  llvm::SmallVector<llvm::StringRef> texts;
  llvm::SplitString(query, texts);
  for (llvm::StringRef text : texts) {
    Word &word = words.emplace_back(Word{text.str()});
    word.inFunction.resize(trace.outline().functions.size());
    for (const ReasonInfo &reason : allReasons())
      word.inReason.push_back(reason.name.contains_insensitive(text));
  }
}

bool StepSearch::isInFunction(Word &word, FunctionId function) {
  if (function == none)
    return false;
  std::optional<bool> &found = word.inFunction[function];
  if (!found)
    found = names.matches(trace.function(function), word.text);
  return *found;
}

bool StepSearch::matchesFunction(FunctionId function) {
  return llvm::all_of(words,
                      [&](Word &word) { return isInFunction(word, function); });
}

bool StepSearch::matches(StepIndex step) {
  return llvm::all_of(words, [&](Word &word) {
    if (isInFunction(word, trace.step(step).function))
      return true;
    const Decision *decision = trace.decision(step);
    return decision &&
           (isInFunction(word, trace.sites()[decision->site].callee) ||
            word.inReason[static_cast<size_t>(decision->reason)] ||
            decision->fault.op.view().contains_insensitive(word.text) ||
            decision->fault.dialect.view().equals_insensitive(word.text));
  });
}

} // namespace inlinescope
