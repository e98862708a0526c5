// Moving through a run.

#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

using Debugger = WindowTest;

TEST_F(Debugger, OpensStepsFlipsACallAndShowsTheNewResult) {
  scratch.write(inputPath, programs::mixed);
  start();
  click("open");
  type(inputPath + "\n");
  AWAIT(shows("status", "2 inlined"));
  EXPECT_EQ(site(), "main#1");

  press("Right", 2);
  EXPECT_TRUE(shows("decision", "Not inlined"));
  press("Left", 2);
  AWAIT(shows("caller", "arith.muli"));

  click("flip");
  EXPECT_EQ(site(), "main#1");
  EXPECT_TRUE(shows("decision", "unprofitable"));
  EXPECT_TRUE(shows("status", "1 inlined"));
  EXPECT_TRUE(shows("callbacks", "main#1=keep"));
}

TEST_F(Debugger, FiftyQuickKeyPressesMakeFiftySteps) {
  start(programs::fan(70));
  llvm::ArrayRef<StepIndex> decisions = bench().trace().decisionSteps();
  ASSERT_EQ(bench().cursor(), decisions[0]);
  press("Right", 50);
  EXPECT_EQ(bench().cursor(), decisions[50]);
  press("Up", 50);
  EXPECT_EQ(bench().cursor(), decisions[50] - 50);
}

TEST_F(Debugger, TenQuickClicksMakeTenSteps) {
  start(programs::fan(20));
  clickAt(areaOf("Next decision").centre(), 1, 10);
  EXPECT_EQ(bench().cursor(), bench().trace().decisionSteps()[10]);
}

TEST_F(Debugger, StepsByRoundAndScc) {
  start(programs::mixed);
  auto step = [&] { return bench().trace().step(bench().cursor()); };
  press("shift+Right");
  EXPECT_EQ(step().kind, StepKind::Round);
  EXPECT_EQ(step().round, 2U);
  press("ctrl+Left");
  EXPECT_EQ(step().kind, StepKind::Scc);
  EXPECT_EQ(bench().nameOf(step().function), "main");
  press("End");
  EXPECT_EQ(bench().cursor(), bench().trace().size() - 1);
}

TEST_F(Debugger, GoesThroughADecisionCheckByCheck) {
  start(programs::mixed);
  stepTo("main#3");
  press("i");
  EXPECT_TRUE(shows("decision", "inline history"));
  EXPECT_FALSE(shows("decision", "block count"));
  press("i", 5);
  EXPECT_TRUE(shows("decision", "block count"));
  EXPECT_FALSE(shows("decision", "Not inlined"));
  press("i");
  EXPECT_TRUE(shows("decision", "Not inlined"));
}

TEST_F(Debugger, PlaysToTheEndAtTheChosenSpeed) {
  start(programs::mixed);
  choose("speed", "60/s");
  EXPECT_EQ(bench().decisionsPerSecond, 60);
  press("space");
  AWAIT(bench().cursor() == bench().trace().size() - 1 && !bench().playing);
}

TEST_F(Debugger, ScrubsTheTimelineAndGoesBackAndForward) {
  start(programs::fan(20));
  StepIndex origin = bench().cursor();
  StepIndex last = bench().trace().size() - 1;
  Rect timeline = areaOf("timeline");
  drag(timeline.centre(), {timeline.max.x + 10, timeline.centre().y});
  EXPECT_EQ(bench().cursor(), last);
  press("alt+Left");
  EXPECT_EQ(bench().cursor(), origin);
  click("Forward");
  EXPECT_EQ(bench().cursor(), last);
}

TEST_F(Debugger, ContinuesToBreakpointsInBothDirections) {
  start(programs::mixed);
  click("Breakpoints");
  choose("breakpoint kind", "Callee");
  enter("breakpoint value", "lug");
  EXPECT_TRUE(shows("", "'lug' is not a function"));
  enter("breakpoint value", "log");
  choose("breakpoint kind", "Reason");
  choose("breakpoint value", "region-hook");
  press("F5");
  EXPECT_EQ(site(), "main#5");
  press("F5");
  EXPECT_EQ(site(), "main#2");
  press("shift+F5");
  EXPECT_EQ(site(), "main#5");
}

TEST_F(Debugger, ALongRunIsBrowsedWhileItGoesOnAndCancelled) {
  waitsForRuns = false;
  start(programs::cycle, {.maxIterations = 100, .maxOps = UINT32_MAX});
  AWAIT(bench().decision() && shows("status", "Inlining: "));
  press("Right");
  AWAIT(shows("caller", "call @f"));
  click("cancel");
  AWAIT(shows("failure", "Cancelled"));
  StepIndex step = bench().cursor();
  press("Right");
  EXPECT_GT(bench().cursor(), step);
}

TEST_F(Debugger, DrawsNothingWhenIdle) {
  start(programs::mixed);
  AWAIT(!session().busy() && application->window().idle());
  // A late wake from the file watcher or the engine may still draw a few
  // frames.
  AWAIT(!tick(0.5) && application->window().idle());
  EXPECT_FALSE(tick(0.2));
}

} // namespace
} // namespace inlinescope
