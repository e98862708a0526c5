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
    Gist gist = trace.gist(step);
    if (gist.site == none)
      return false;
    if (isInFunction(word, gist.callee) ||
        word.inReason[static_cast<size_t>(gist.reason)])
      return true;
    if (!gist.hasFault)
      return false;
    const Objection &fault = trace.decision(step)->fault;
    return fault.op.view().contains_insensitive(word.text) ||
           fault.dialect.view().equals_insensitive(word.text);
  });
}

} // namespace inlinescope
