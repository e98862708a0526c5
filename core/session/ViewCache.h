// The IR around the steps of one run, fetched for a stretch of steps at a time.

#pragma once

#include "core/session/Replayer.h"
#include "core/session/StepView.h"

#include <set>

namespace inlinescope {

/// It must not outlive the replayer.
class ViewCache {
public:
  ViewCache(Replayer &replayer, RunRef run)
      : replayer(replayer), run(std::move(run)) {}

  /// Null until the view has arrived. Also fetches the steps on either side.
  const StepView *view(StepIndex step);

private:
  struct Fetch {
    JobHandle job;
    /// The steps still to come.
    StepIndex next = 0;
    StepIndex end = 0;
    bool delivered = false;
    std::vector<IrTextRef> texts;

    bool willBring(StepIndex step) const {
      return job.active() && next <= step && step < end;
    }
  };

  void prefetchAround(StepIndex step);
  void start(Fetch &fetch, StepIndex from, StepIndex to);
  void hear(Fetch &fetch, ReplyBody &&reply);
  void keep(StepView &&view);
  void trimAround(StepIndex step);

  Replayer &replayer;
  RunRef run;
  std::map<StepIndex, StepView> views;
  size_t bytes = 0;
  Fetch ahead;
  Fetch behind;
  /// A second failure is final; a first may have been somebody's kill.
  std::set<StepIndex> failedOnce;
};

/// Whether a replay that asked for blockers made the decision that `run` did.
bool agreesWith(const BlockersReply &reply, const Run &run);

} // namespace inlinescope
