// Asks, for the refusals of a run, what the checks not reached would say.

#pragma once

#include "core/session/Replayer.h"

namespace inlinescope {

/// It must not outlive the replayer.
class BlockerSurvey {
public:
  /// Covers the steps from `from` up to `to`. The run may still be going.
  BlockerSurvey(Replayer &replayer, RunRef run, StepIndex from = 0,
                StepIndex to = none);
  BlockerSurvey(const BlockerSurvey &) = delete;

  bool done() const { return !job.active(); }
  /// Stops asking, and forgets the answers so far.
  void abandon() {
    job = {};
    replies.clear();
  }
  /// Null where a hook crashed, or made the replay stray from the run.
  const Blockers *at(StepIndex step) const;

private:
  void start(StepIndex from);
  void hear(ReplyBody &&reply);

  Replayer &replayer;
  RunRef run;
  StepIndex to;
  JobHandle job;
  /// The step that is being asked about, or `none`.
  StepIndex asking = none;
  int crashes = 0;
  std::map<StepIndex, BlockersReply> replies;
};

} // namespace inlinescope
