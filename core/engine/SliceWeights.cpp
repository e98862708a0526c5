#include "core/engine/SliceWeights.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace inlinescope {

SliceWeights::SliceWeights(const Outline &outline)
    : graph{.references = outline.references}, light(lightSliceWork(outline)),
      weights(outline.functions.size()) {
  graph.references.erase(llvm::unique(graph.references),
                         graph.references.end());
}

void SliceWeights::note(const StepRecord &record) {
  if (record.step.kind == StepKind::Scc || record.step.round == 0) {
    for (FunctionId member : members)
      weights[member] = current;
    members = record.members;
    current = 0;
    for (FunctionId member : members)
      for (Reference reference : graph.referencesOf(member))
        current = llvm::SaturatingAdd(current, weights[reference.target]);
  }
  current = llvm::SaturatingAdd<uint64_t>(current, workOf(record.step));
}

} // namespace inlinescope
