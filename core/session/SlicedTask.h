// A question about the IR at some steps, put to a slice instead of the module.

#pragma once

#include "core/session/SlicePlan.h"
#include "core/trace/Messages.h"

namespace inlinescope {

class SlicedTask {
public:
  /// `run` `canBeSliced`. Unset where no slice of at most `mostWork` answers
  /// it. A view may be of fewer steps than it asks for.
  static std::optional<SlicedTask> plan(const Run &run, const Task &task,
                                        uint64_t mostWork);

  /// Renumbers the functions and steps of a reply as the run has them.
  void translate(ReplyBody &reply) const;

  Slice slice;
  Task task;

private:
  SlicedTask(const Trace &trace, const SlicePlan &plan, StepIndex end);

  static std::optional<SlicedTask> planView(const Trace &trace, ViewTask view,
                                            uint64_t mostWork);
  static std::optional<SlicedTask>
  planPrint(const Trace &trace, PrintTask print, uint64_t mostWork);
  /// How many of the slice's steps come before the run's `step`.
  StepIndex stepsBefore(StepIndex step) const;

  /// By step of the slice, that of the run.
  std::vector<StepIndex> steps;
};

} // namespace inlinescope
