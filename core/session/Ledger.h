// All that one turn of MLIR's inliner can learn of the turns before it.

#pragma once

#include "core/trace/Trace.h"

namespace inlinescope {

/// A function, after some step.
struct Standing {
  /// A hash of its simplifications, and of the calls inlined into it, each with
  /// its callee's history. Where two runs agree on it, they agree on the IR.
  uint64_t history = 0;
  int32_t uses = 0;
  uint32_t ops = 0;
  bool isErasable = false;
  /// Only once it has had a step.
  bool severalBlocks = false;
};

class Ledger {
public:
  explicit Ledger(const Outline &outline);

  const Standing &operator[](FunctionId id) const { return standings[id]; }

  /// Takes in the steps from where it stands up to `end`.
  void advance(const Trace &trace, StepIndex end);
  /// Goes on at `step`, as if it had taken in those before.
  void skipTo(StepIndex step) { position = step; }
  /// Gives the function a history that no run has.
  void spoil(FunctionId id) { ++standings[id].history; }

private:
  std::vector<Standing> standings;
  StepIndex position = 0;
};

} // namespace inlinescope
