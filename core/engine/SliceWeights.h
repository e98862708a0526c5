// Tells where a slice would be too large to stand in for a checkpoint.

#pragma once

#include "core/trace/Messages.h"

namespace inlinescope {

class SliceWeights {
public:
  /// The module is sliceable.
  explicit SliceWeights(const Outline &outline);

  void note(const StepRecord &record);
  /// Whether the slice for the step after the last noted one may be large.
  bool isHeavy() const { return current > light; }

private:
  Outline graph;
  uint64_t light;
  /// By function, the work of its turn and of all that it refers to. A shared
  /// callee counts once for each caller, which errs on the heavy side.
  std::vector<uint64_t> weights;
  std::vector<FunctionId> members;
  uint64_t current = 0;
};

} // namespace inlinescope
