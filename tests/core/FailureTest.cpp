// Runs in which the inliner crashes, breaks the IR, explodes, or leaves a
// hazard; and the shrinking of their inputs.

#include "core/session/Diagnosis.h"
#include "core/session/Reducer.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wire.h"
#include "core/trace/Wording.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The input in the middle of 200 other functions.
Input buried(llvm::StringRef name) {
  std::string text = generateFiller(5, 200);
  text.insert(text.find("func.func", text.size() / 2),
              inputNamed(name).contents);
  return {"buried.mlir", text};
}

struct Failure {
  std::string input;
  Status status;
  std::string site;
  std::string op;
};

class Failures : public testing::TestWithParam<Failure> {};

TEST_P(Failures, NameTheCulpritAlsoAmongManyFunctions) {
  const Failure &failure = GetParam();
  for (const Input &input :
       {inputNamed(failure.input), buried(failure.input)}) {
    SCOPED_TRACE(input.name);
    RunRef run = freshRun(input);
    EXPECT_EQ(run->outcome.status, failure.status);
    EXPECT_EQ(run->outcome.culprit, stepOf(*run, failure.site));
    EXPECT_EQ(run->outcome.problem.op.str(), failure.op);

    std::optional<SiteRule> rule = ruleAvoidingCulprit(*run);
    ASSERT_TRUE(rule);
    EXPECT_TRUE(
        freshRun(input, settingsOf({"--site", rule->str()}))->finished());
  }
}

TEST_P(Failures, ShowTheIrJustBefore) {
  Session session(enginePath);
  session.open(inputNamed(GetParam().input));
  session.waitUntilIdle();
  session.seek(session.run()->outcome.culprit);
  const StepView *view = await(session, [&] { return session.view(); });
  ASSERT_TRUE(view && view->before && view->callee);
  EXPECT_THAT(view->before->text, HasSubstr("call @"));
  EXPECT_THAT(view->callee->text, HasSubstr(GetParam().op));
}

INSTANTIATE_TEST_SUITE_P(
    , Failures,
    testing::Values(Failure{"missing-handle-terminator", afterUseOfErasedOp,
                            "route#1", "ub.unreachable"},
                    Failure{"affine-index-invalid-after-inline",
                            Status::InvalidIr, "recolour#1", "affine.load"}),
    inputAsTestName);

TEST(Culprits, AreNotInliningsThatSimplificationRepaired) {
  // @first's load is invalid too once inlined, but nothing uses it.
  Input input = inputNamed("affine-index-invalid-after-inline");
  input.contents.insert(input.contents.find("func.func @recolour"), R"(
    func.func @first(%slots: memref<10xindex>, %palette: memref<64xf32>) {
      affine.for %px = 0 to 10 {
        %slot = affine.load %slots[%px] : memref<10xindex>
        %c = func.call @lookup(%palette, %slot) : (memref<64xf32>, index) -> f32
      }
      return
    }
  )");
  RunRef run = freshRun(input);
  ASSERT_LT(stepOf(*run, "first#1"), stepOf(*run, "recolour#1"));
  EXPECT_EQ(run->outcome.culprit, stepOf(*run, "recolour#1"));

  RunRef unrepaired = freshRun(input, settingsOf({"--default-pipeline="}));
  EXPECT_EQ(unrepaired->outcome.culprit, stepOf(*unrepaired, "first#1"));
}

TEST(Culprits, CanBeAnErasure) {
  RunRef run = runInput("erased-while-in-use");
  ASSERT_EQ(run->outcome.status, Status::InvalidIr);
  const Step &culprit = run->trace.step(run->outcome.culprit);
  EXPECT_EQ(culprit.kind, StepKind::Erase);
  EXPECT_EQ(run->trace.function(culprit.function).name.str(), "video::setup");
  EXPECT_FALSE(ruleAvoidingCulprit(*run));
}

TEST(Budgets, StopABlowUpAndNameItsCycle) {
  RunRef run = runInput("three-function-cycle-blow-up");
  ASSERT_EQ(run->outcome.status, Status::OverBudget);
  EXPECT_EQ(run->outcome.problem.flag, "--max-ops");
  EXPECT_EQ(run->outcome.culprit, run->trace.size() - 1);
  EXPECT_GT(run->trace.moduleOps(), 100'000U);
  EXPECT_LE(run->trace.step(run->outcome.culprit - 1).moduleOps, 100'000U);

  std::vector<GrowthSource> sources = growthSources(run->trace, 1);
  ASSERT_EQ(sources.size(), 1U);
  Words cycle;
  for (FunctionId member : sources[0].cycle)
    cycle.push_back(run->trace.function(member).name.str());
  EXPECT_THAT(cycle, testing::UnorderedElementsAre("read_sum", "read_product",
                                                   "read_group"));
}

TEST(Budgets, CanBeRaisedToGoOn) {
  Session session(enginePath);
  session.open(inputNamed("three-function-cycle-blow-up"),
               settingsOf({"--max-iterations=1", "--max-ops=20"}));
  session.waitUntilIdle();
  ASSERT_EQ(session.run()->outcome.status, Status::OverBudget);
  while (session.run()->outcome.status == Status::OverBudget) {
    StepIndex stop = session.run()->trace.size();
    session.apply(withRaisedBudget(*session.run()));
    session.waitUntilIdle();
    ASSERT_EQ(session.run()->resumedAt, stop);
  }
  expectSameRun(*session.run(), *runInput("three-function-cycle-blow-up",
                                          {"--max-iterations=1"}));
}

TEST(Budgets, OfMemoryAndTimeNameTheirFlags) {
  for (auto [flag, value] :
       {std::pair("--max-memory", "60"), std::pair("--timeout", "1")}) {
    RunRef run = runInput("three-function-cycle-blow-up",
                          {"--max-ops=4000000000", flag, value});
    EXPECT_EQ(run->outcome.status, Status::OverBudget)
        << run->outcome.problem.message;
    EXPECT_EQ(run->outcome.problem.flag, flag);
  }
}

/// The outcome with an engine that sends a step without its decision, and ends.
Outcome afterHalfAStep(Ending ending) {
  std::string replies;
  for (const ReplyBody &body : std::vector<ReplyBody>{
           Hello(), JobStarted(), Outline{.functions = {Function()}},
           StepRecord{{StepKind::Decision, 0}}, JobEnded{ending}})
    encode(Reply{1, body}, replies);
  Scratch scratch;
  std::string engine = scratch.path("engine");
  Scratch::write(engine + ".out", replies);
  Scratch::write(engine, "#!/bin/sh\ncat \"$0.out\"\nexec cat >/dev/null\n");
  ::chmod(engine.c_str(), S_IRWXU);
  Replayer replayer(engine, Input());
  return Recording(replayer, {}, {}).wait()->outcome;
}

TEST(Budgets, CanStopARunInTheMiddleOfAStep) {
  EXPECT_EQ(afterHalfAStep(Ending::OverMemory).problem.flag, "--max-memory");
  EXPECT_THAT(afterHalfAStep(Ending::Exited).problem.message,
              HasSubstr("inconsistent step"));
}

Words hazardsOf(const Run &run) {
  Words hazards;
  for (StepIndex step : run.trace.decisionSteps()) {
    const Decision &decision = *run.trace.decision(step);
    for (const Hazard &hazard : decision.hazards)
      hazards.push_back(phrase(
          "{0} {1} {2} on line {3}", run.trace.sites().name(decision.site),
          hazardName(hazard.kind), hazard.op.view(), hazard.location.line));
  }
  EXPECT_TRUE(run.finished()) << run.outcome.problem.message;
  return hazards;
}

TEST(Hazards, AreFlaggedThoughTheResultVerifies) {
  EXPECT_THAT(hazardsOf(*runInput("alloca-lands-in-loop")),
              ElementsAre("poll#1 allocation-in-loop memref.alloca on line 5"));
  EXPECT_THAT(hazardsOf(*runInput("byval-copy-shared-by-threads")),
              ElementsAre("sweep#1 shared-byval-copy scf.parallel on line 13"));
  EXPECT_THAT(hazardsOf(*runInput("musttail-leaves-tail-position")),
              ElementsAre("outer#1 musttail-moved llvm.call on line 5"));
}

TEST(Hazards, AreNotFlaggedWhereNothingIsWrong) {
  // The canonicalizer would remove the scope while it holds only a call.
  RunRef run = runInput("hazard-look-alikes", {"--default-pipeline="});
  EXPECT_THAT(verdicts(*run),
              testing::IsSupersetOf({"once#1 inlined", "scoped#1 inlined",
                                     "hoisting#1 inlined", "serial#1 inlined",
                                     "tail#1 inlined"}));
  EXPECT_THAT(hazardsOf(*run), IsEmpty());
}

void reduce(Reducer &reducer) {
  ASSERT_TRUE(reducer.reduce(std::chrono::steady_clock::time_point::max(),
                             [](const Run &) {}));
}

TEST(Reducing, KeepsACrashOfTheStockTool) {
  Input input = buried("missing-handle-terminator");
  RunRef run = freshRun(input);
  ASSERT_GT(run->trace.outline().functions.size(), 200U);
  Reducer reducer(enginePath, input, run, Reducer::sameFailure(*run),
                  run->outcome.culprit);
  reduce(reducer);
  llvm::StringRef text = reducer.input().contents;
  EXPECT_LE(text.count("func.func"), 3U);
  EXPECT_EQ(llvmTool("mlir-opt", {}, text).status, 0);
  EXPECT_LT(llvmTool("mlir-opt", {"--inline"}, text).status, 0) << text.str();
}

TEST(Reducing, KeepsARefusal) {
  Input input = buried("callee-op-without-interface");
  RunRef run = freshRun(input);
  StepIndex step = stepOf(*run, "stage#1");
  Reducer reducer(enginePath, input, run, Reducer::sameRefusal(*run, step),
                  step);
  reduce(reducer);
  EXPECT_THAT(reducer.input().contents, Not(HasSubstr("filler")));
  EXPECT_THAT(reducer.input().contents, Not(HasSubstr("device_async_wait")));
  EXPECT_THAT(verdicts(*freshRun(reducer.input())),
              ElementsAre("stage#1 op-hook nvgpu.device_async_create_group"));
}

} // namespace
} // namespace inlinescope
