#include "tests/support/SliceCheck.h"

#include "core/session/ImpactStudy.h"
#include "core/trace/Wire.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

Tools with(Tools tools, Tools::Slicing slicing) {
  tools.slicing = slicing;
  return tools;
}

/// Every byte of a job's answers.
Words answersTo(Replayer &replayer, const RunRef &run, const Task &task,
                StepIndex step) {
  Words frames;
  JobHandle job = replayer.start(run, task, step, [&](ReplyBody &&reply) {
    if (!std::holds_alternative<InputSplit>(reply) &&
        !std::holds_alternative<JobEnded>(reply))
      encode(Reply{0, std::move(reply)}, frames.emplace_back());
  });
  replayer.waitUntil([&] { return !job.active(); });
  return frames;
}

} // namespace

SliceCheck::SliceCheck(const Input &input, const Tools &tools)
    : slicing(with(tools, Tools::Slicing::Always), input),
      whole(with(tools, Tools::Slicing::Never), input) {}

RunRef SliceCheck::whatIf(const Settings &settings, const RunRef &base) {
  SCOPED_TRACE(shellLine(toArguments(settings)));
  RunRef run = Recording(slicing, settings, {},
                         base ? llvm::ArrayRef(base) : llvm::ArrayRef<RunRef>())
                   .wait();
  if (!base)
    return run;
  RunRef expected = Recording(whole, settings, {}).wait();
  // What the inliner does with broken IR is undefined, and need not repeat.
  if (expected->outcome.status == Status::Crashed)
    EXPECT_FALSE(run->finished());
  else
    expectSameRun(*run, *expected);
  splices += run->isSpliced;
  return run;
}

void SliceCheck::flipAndLook(const RunRef &run, SiteId site) {
  Settings settings = run->settings;
  settings.set(flippingRule(run->trace, site));
  StepIndex step = run->trace.life(site).lastDecision;
  for (const RunRef &either : {run, whatIf(settings, run)})
    ask(either, ViewTask{step, step + 20}, step);
}

void SliceCheck::ask(const RunRef &run, const Task &task, StepIndex step) {
  if (!canBeSliced(*run) || !SlicedTask::plan(*run, task, UINT64_MAX))
    return;
  SCOPED_TRACE(testing::Message()
               << "task " << task.index() << " at step " << step << " with "
               << shellLine(toArguments(run->settings)));
  ++answers;
  Words actual = answersTo(slicing, run, task, step);
  Words expected = answersTo(whole, run, task, step);
  // A sliced view may be of fewer steps.
  ASSERT_THAT(actual.size(),
              testing::AllOf(testing::Gt(1), testing::Le(expected.size())));
  for (auto [ours, theirs] : llvm::zip(actual, expected))
    ASSERT_EQ(ours, theirs);
}

} // namespace inlinescope
