// What differs between two runs of the same input.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// The same meeting of the same site in both runs. A step is `none` where that
/// run has no such meeting.
struct ChangedDecision {
  StepIndex before = none;
  StepIndex after = none;
};

struct ChangedFunction {
  Name name;
  /// The final sizes; 0 where the function is gone.
  uint32_t opsBefore = 0;
  uint32_t opsAfter = 0;
};

struct Comparison {
  /// The earliest comes first; the others changed with it or because of it. A
  /// site that is only refused once more or less, for the same reason, has not
  /// changed.
  std::vector<ChangedDecision> decisions;
  /// Largest change first.
  std::vector<ChangedFunction> functions;
  /// By step of the second run: whether it is among `decisions`.
  std::vector<bool> changedSteps;
};

/// Of runs that are not done, compares what both have reached.
Comparison compare(const Run &before, const Run &after);

} // namespace inlinescope
