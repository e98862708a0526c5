// One execution of the inliner: its settings, and what it has done so far.

#pragma once

#include "core/trace/Trace.h"

#include <memory>

namespace inlinescope {

/// Grows, only ever at its end, while its `Replayer` is polled.
struct Run {
  /// Unique in the process; with `trace.size()` and `done()`, a cache key.
  uint64_t id = 0;
  Settings settings;
  /// How many chunks the input has; the run is of one of them.
  uint32_t chunks = 1;
  Trace trace;
  /// `Status::Running` until the end, the search for a culprit included.
  Outcome outcome;
  /// How many steps it took over from an earlier run, by a checkpoint.
  StepIndex resumedAt = 0;
  /// The inliner ran only on slices, and the other steps are an earlier run's.
  bool isSpliced = false;
  /// As in the latest `StepRecord`.
  StepIndex countsInexactFrom = none;
  /// The wall time from its start to its end.
  double seconds = 0;
  /// The final IR, where it was asked for at the start.
  std::string output;

  bool done() const { return outcome.status != Status::Running; }
  bool finished() const { return outcome.status == Status::Finished; }
};

using RunRef = std::shared_ptr<const Run>;

} // namespace inlinescope
