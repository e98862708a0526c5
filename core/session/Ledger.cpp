#include "core/session/Ledger.h"

#include "llvm/ADT/Hashing.h"

namespace inlinescope {

Ledger::Ledger(const Outline &outline) {
  standings.reserve(outline.functions.size());
  for (const Function &function : outline.functions)
    standings.push_back(
        {.ops = function.ops, .isErasable = function.isErasable});
  for (Reference reference : outline.references)
    ++standings[reference.target].uses;
}

void Ledger::advance(const Trace &trace, StepIndex end) {
  for (; position < end; ++position) {
    const Step &step = trace.step(position);
    Standing &standing = standings[step.function];
    standing.ops = step.functionOps;
    standing.severalBlocks = step.severalBlocks;
    for (UseChange change : trace.useChanges(position))
      standings[change.function].uses += change.change;

    if (step.kind == StepKind::Simplify)
      standing.history = llvm::hash_value(standing.history);
    Gist gist = trace.gist(position);
    if (!gist.inlined())
      continue;
    Standing &callee = standings[gist.callee];
    standing.history =
        llvm::hash_combine(standing.history, trace.sites().key(gist.site),
                           callee.history, gist.moved);
    if (gist.moved)
      callee = {llvm::hash_combine(callee.history, gist.moved), callee.uses};
  }
}

} // namespace inlinescope
