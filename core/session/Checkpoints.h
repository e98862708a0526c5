// The session's record of the engine's paused processes: which one a job should
// start from, and which one to give up.

#pragma once

#include "core/session/Run.h"
#include "core/trace/Messages.h"

namespace inlinescope {

struct Checkpoint {
  CheckpointId id = freshStart;
  /// The run that it is a moment of; null for `freshStart`.
  RunRef run;
  StepIndex step = 0;
};

class Checkpoints {
public:
  /// Each holds on to the pages that its run has since changed. With this many,
  /// all processes together stay within a few times the size of one.
  static constexpr size_t limit = 9;

  /// Returns the checkpoint that has to go to make room, if one does.
  std::optional<CheckpointId> add(Checkpoint checkpoint);
  void remove(CheckpointId id);
  void clear() { entries.clear(); }

  /// The latest checkpoint, up to step `latest`, from which a run with
  /// `settings` would go on just as it would from the start.
  Checkpoint choose(const Settings &settings, StepIndex latest);

private:
  struct Entry {
    Checkpoint checkpoint;
    /// When its run last made or lent a checkpoint.
    uint64_t used = 0;
  };

  void touch(const RunRef &run);
  CheckpointId leastUseful() const;

  /// Latest step first.
  std::vector<Entry> entries;
  uint64_t clock = 0;
};

} // namespace inlinescope
