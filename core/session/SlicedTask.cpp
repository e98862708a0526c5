#include "core/session/SlicedTask.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Takes in what it needs to show `function` as it is after `step`.
void includeUpTo(SlicePlan &plan, const Trace &trace, FunctionId function,
                 StepIndex step) {
  plan.include(function);
  if (StepIndex doomed = trace.turns().life(function).doomed; doomed <= step)
    plan.include(trace.step(doomed).function);
}

} // namespace

SlicedTask::SlicedTask(const Trace &trace, const SlicePlan &plan, StepIndex end)
    : slice(plan.slice()) {
  const Turns &turns = trace.turns();
  for (TurnId turn : plan.turns())
    for (StepIndex step = turns.begin(turn);
         step < std::min(turns.end(turn), end); ++step)
      steps.push_back(step);
  for (StepIndex step = turns.end(); step < end; ++step) {
    FunctionId erased = trace.step(step).function;
    if (plan.contains(erased) &&
        plan.contains(trace.step(turns.life(erased).doomed).function))
      steps.push_back(step);
  }
}

StepIndex SlicedTask::stepsBefore(StepIndex step) const {
  return llvm::lower_bound(steps, step) - steps.begin();
}

std::optional<SlicedTask>
SlicedTask::planView(const Trace &trace, ViewTask view, uint64_t mostWork) {
  SlicePlan plan(trace);
  plan.limit(mostWork, view.to);
  auto includeStep = [&](SlicePlan &into, StepIndex step) {
    includeUpTo(into, trace, trace.step(step).function,
                step < trace.turns().end() ? 0 : step);
  };
  includeStep(plan, view.from);
  // The callees of later steps come first, and so delay the first step.
  plan.limit(std::min(mostWork, 2 * plan.work()), view.to);
  StepIndex to = view.from + 1;
  for (; to < view.to && plan.viable(); ++to) {
    SlicePlan larger = plan;
    includeStep(larger, to);
    if (!larger.viable())
      break;
    plan = std::move(larger);
  }
  plan.limit(mostWork, to);
  plan.fit(trace, view.from);
  if (!plan.viable())
    return std::nullopt;
  SlicedTask sliced(trace, plan, to);
  sliced.task = ViewTask{sliced.stepsBefore(view.from), sliced.stepsBefore(to),
                         view.withIr};
  return sliced;
}

std::optional<SlicedTask>
SlicedTask::planPrint(const Trace &trace, PrintTask print, uint64_t mostWork) {
  SlicePlan plan(trace);
  plan.limit(mostWork, print.step + 1);
  includeUpTo(plan, trace, print.function, print.step);
  plan.fit(trace);
  if (!plan.viable())
    return std::nullopt;
  SlicedTask sliced(trace, plan, print.step + 1);
  FunctionId function = llvm::find(sliced.slice.functions, print.function) -
                        sliced.slice.functions.begin();
  // The slice's first step enters an SCC, and changes nothing.
  StepIndex step = std::max<StepIndex>(sliced.steps.size(), 1) - 1;
  sliced.task =
      PrintTask{print.step < trace.turns().end() ? step : none, function};
  return sliced;
}

std::optional<SlicedTask> SlicedTask::plan(const Run &run, const Task &task,
                                           uint64_t mostWork) {
  // From a failure on, what the inliner does may be undefined.
  StepIndex sound = std::min(run.trace.size(), run.outcome.culprit);
  if (const auto *view = std::get_if<ViewTask>(&task);
      view && view->from < sound && view->to != none)
    return planView(run.trace,
                    {view->from, std::min(view->to, sound), view->withIr},
                    mostWork);
  if (const auto *print = std::get_if<PrintTask>(&task);
      print && print->function != none && print->step < sound)
    return planPrint(run.trace, *print, mostWork);
  return std::nullopt;
}

void SlicedTask::translate(ReplyBody &reply) const {
  auto renumber = [](uint32_t &index, const std::vector<uint32_t> &numbers) {
    index = index < numbers.size() ? numbers[index] : none;
  };
  if (auto *text = std::get_if<IrText>(&reply)) {
    renumber(text->function, slice.functions);
    for (IrLine &line : text->lines)
      renumber(line.broughtBy, steps);
  } else if (auto *view = std::get_if<ViewReply>(&reply)) {
    renumber(view->step, steps);
  } else if (auto *probing = std::get_if<Probing>(&reply)) {
    renumber(probing->step, steps);
  } else if (auto *answer = std::get_if<BlockersReply>(&reply)) {
    renumber(answer->step, steps);
  }
}

} // namespace inlinescope
