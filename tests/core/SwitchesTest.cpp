// Each of the inliner's callbacks as a switch.

#include "core/session/BlockerSurvey.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Explanation.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

Check checkOn(const Run &run, llvm::StringRef site, Reason which) {
  for (Check &check :
       Explainer(run.trace, run.settings).checks(decisionOn(run, site)))
    if (check.check == which)
      return check;
  throw std::runtime_error("there is no such check");
}

TEST(Profitability, AlwaysAndNeverIgnoreSizes) {
  constexpr const char *input = "threshold-depends-on-order";
  EXPECT_THAT(verdicts(*runInput(
                  input, {"--profitability=always", "--inlining-threshold=1"})),
              AllOf(testing::SizeIs(4), Each(EndsWith(" inlined"))));
  EXPECT_THAT(verdicts(*runInput(input, {"--profitability=never"})),
              AllOf(testing::SizeIs(4), Each(EndsWith(" unprofitable"))));
}

TEST(Profitability, CalleeSizeShowsItsSum) {
  RunRef run = runInput("threshold-depends-on-order",
                        {"--profitability=callee-size", "--max-callee-ops=3"});
  EXPECT_THAT(lastVerdicts(*run),
              UnorderedElementsAre("thin_wrapper#1 unprofitable",
                                   "grows#1 unprofitable", "grows#2 inlined",
                                   "grows#3 unprofitable"));
  Check check = checkOn(*run, "grows#1", Reason::Unprofitable);
  EXPECT_EQ(check.detail, "callee = 5 ops > 3 ops");
  EXPECT_EQ(check.stockAnswer, "accepts every call");
}

TEST(Profitability, GrowthBudgetStopsOnceItIsSpent) {
  // The input has 18 ops, so 24 are allowed. A copy of @large adds 3, and
  // moving @small frees 2.
  RunRef run =
      runInput("threshold-depends-on-order",
               {"--profitability=growth-budget", "--growth-percent=35"});
  EXPECT_THAT(lastVerdicts(*run),
              UnorderedElementsAre("thin_wrapper#1 inlined",
                                   "grows#1 unprofitable", "grows#2 inlined",
                                   "grows#3 inlined"));
  EXPECT_THAT(checkOn(*run, "thin_wrapper#1", Reason::Unprofitable).detail,
              HasSubstr("18 + 5 = 23 ops <= 24 ops"));
}

TEST(Profitability, BenefitFavoursLoopsAndConstants) {
  RunRef run =
      freshRun({"benefit.mlir", R"(
    func.func @cube(%x: i32) -> i32 {
      %square = arith.muli %x, %x : i32
      %cube = arith.muli %square, %x : i32
      return %cube : i32
    }
    func.func @main(%x: i32, %n: index) -> (i32, i32) {
      %plain = call @cube(%x) : (i32) -> i32
      %two = arith.constant 2 : i32
      %constant = call @cube(%two) : (i32) -> i32
      %looped = scf.for %i = %n to %n step %n iter_args(%y = %plain) -> i32 {
        %z = func.call @cube(%y) : (i32) -> i32
        scf.yield %z : i32
      }
      return %constant, %looped : i32, i32
    })"},
               settingsOf({"--profitability=benefit", "--max-callee-ops=1",
                           "--default-pipeline="}));
  EXPECT_THAT(lastVerdicts(*run),
              UnorderedElementsAre("main#1 unprofitable", "main#2 inlined",
                                   "main#3 inlined"));
  EXPECT_THAT(checkOn(*run, "main#3", Reason::Unprofitable).detail,
              HasSubstr("1 x 4 for 1 loop"));
}

TEST(SiteRules, CoverCopiesAndTheLongestWins) {
  Input input{"copies.mlir", R"(
    func.func private @sink()
    func.func @leaf() {
      call @sink() : () -> ()
      return
    }
    func.func @helper() {
      call @leaf() : () -> ()
      return
    }
    func.func @main() {
      call @helper() : () -> ()
      call @helper() : () -> ()
      return
    })"};
  RunRef run = freshRun(input, settingsOf({"--site=main#2/helper#1=inline",
                                           "--site=helper#1=keep"}));
  EXPECT_THAT(lastVerdicts(*run), IsSupersetOf({"helper#1 unprofitable",
                                                "main#1/helper#1 unprofitable",
                                                "main#2/helper#1 inlined"}));
  EXPECT_THAT(notices(*run), IsEmpty());
}

TEST(SiteRules, ForceACallPastTheThresholdButNotPastLegality) {
  RunRef run = runInput("call-inside-acc-region",
                        {"--inlining-threshold=1", "--site=update#1=inline",
                         "--site=update#2=inline"});
  EXPECT_THAT(
      lastVerdicts(*run),
      ElementsAre("update#1 inlined", "update#2 region-hook acc.serial"));
  EXPECT_THAT(checkOn(*run, "update#1", Reason::Unprofitable).stockAnswer,
              testing::StartsWith("refuses"));
}

TEST(Hooks, AllowingADialectGrantsItAnInterface) {
  RunRef run = runInput("call-inside-acc-region", {"--hook=acc=allow"});
  ASSERT_TRUE(run->finished());
  EXPECT_THAT(run->output, Not(HasSubstr("call")));
  Explainer explainer(run->trace, run->settings);
  EXPECT_FALSE(explainer.isSwitched(decisionOn(*run, "update#1")));
  EXPECT_TRUE(explainer.isSwitched(decisionOn(*run, "update#2")));
  Check check = checkOn(*run, "update#2", Reason::RegionHook);
  EXPECT_EQ(check.stockAnswer, "refuses acc.serial");
  EXPECT_TRUE(check.unsafe);
  EXPECT_THAT(notices(*run), ElementsAre(HasSubstr("unsafe")));
}

TEST(Hooks, EachCanRefuseAlone) {
  auto verdict = [](const Words &options) {
    return verdicts(*runInput("call-inside-acc-region", options)).front();
  };
  EXPECT_EQ(verdict({"--hook=func:call=refuse"}),
            "update#1 call-hook func.call");
  EXPECT_EQ(verdict({"--hook=func:region=refuse"}),
            "update#1 region-hook func.func");
  EXPECT_EQ(verdict({"--hook=func:op=refuse"}), "update#1 op-hook func.return");
  EXPECT_EQ(verdict({"--hook=arith.addf=refuse"}),
            "update#1 op-hook arith.addf");
  EXPECT_EQ(verdict({"--hook=arith.addf=stock", "--hook=arith=refuse"}),
            "update#1 inlined");
}

TEST(Hooks, MoveOnlyAcceptsOnlyAPrivateCalleeWithOneUse) {
  RunRef run =
      runInput("single-and-double-use", {"--hook=memref.alloc=move-only"});
  EXPECT_THAT(lastVerdicts(*run),
              UnorderedElementsAre("main#1 inlined",
                                   "main#2 op-hook memref.alloc",
                                   "main#3 op-hook memref.alloc",
                                   "main#4 op-hook memref.alloc"));
  EXPECT_THAT(describe(decisionOn(*run, "main#2").fault),
              HasSubstr("move-only, and the callee would be copied"));
  EXPECT_EQ(checkOn(*run, "main#2", Reason::OpHook).stockAnswer,
            "accepts memref.alloc");
}

TEST(Hooks, AnOverrideThatBreaksTheIrIsCaught) {
  RunRef run =
      freshRun({"unsafe.mlir", R"(
    func.func private @read(%m: memref<8xf32>, %i: index) -> f32 {
      %x = affine.load %m[%i] : memref<8xf32>
      return %x : f32
    }
    func.func @main(%m: memref<8xf32>, %n: index) {
      scf.for %i = %n to %n step %n {
        %x = func.call @read(%m, %i) : (memref<8xf32>, index) -> f32
        memref.store %x, %m[%n] : memref<8xf32>
      }
      return
    })"},
               settingsOf({"--hook=affine=allow", "--default-pipeline="}));
  EXPECT_EQ(run->outcome.status, Status::InvalidIr);
  EXPECT_EQ(run->outcome.culprit, stepOf(*run, "main#1"));
}

TEST(Overrides, ThatMatchNothingAreReportedWithTheNearestName) {
  EXPECT_THAT(
      unmatchedRules(*runInput("call-inside-acc-region",
                               {"--site=updaet#2=keep", "--site=update#1=keep",
                                "--hook=ac=allow", "--hook=arith.adf=refuse",
                                "--hook=memref=refuse"})),
      ElementsAre(AllOf(HasSubstr("updaet#2"), EndsWith("is update#2.")),
                  AllOf(HasSubstr("ac=allow"), EndsWith("is acc.")),
                  AllOf(HasSubstr("arith.adf"), EndsWith("is arith.addf."))));
  EXPECT_THAT(notices(*runInput("dead-caller", {"--clone=wrap"})),
              ElementsAre(HasSubstr("does nothing without --multi-block")));
}

TEST(Pipelines, AnErrorNamesItsFlag) {
  for (auto [flag, value] : {std::pair("--default-pipeline", "cse,cannonize"),
                             std::pair("--op-pipelines", "func.func(cse"),
                             std::pair("--pre-pipeline", "cannonize")}) {
    RunRef run = runInput("dead-caller", {flag, value});
    EXPECT_EQ(run->outcome.status, Status::BadInput) << flag;
    EXPECT_EQ(run->outcome.problem.flag, flag);
  }
}

TEST(MultiBlock, AloneBreaksTheLoopAtThatStep) {
  RunRef run = runInput("multi-block-into-scf-loop", {"--multi-block"});
  EXPECT_EQ(run->outcome.status, Status::InvalidIr);
  EXPECT_EQ(run->outcome.culprit, stepOf(*run, "shrink#2"));
  EXPECT_EQ(run->outcome.problem.op.str(), "scf.for");
}

TEST(MultiBlock, AloneWorksWhereSimplificationMergesTheBlocks) {
  // With a constant divisor, the early return folds away.
  Input input = inputNamed("multi-block-into-scf-loop");
  std::string loop = "  %end = scf.for";
  input.contents.insert(input.contents.find(loop),
                        "  %seven = arith.constant 7 : i32\n");
  std::string divisor = "(%cur, %by)";
  input.contents.replace(input.contents.find(divisor), divisor.size(),
                         "(%cur, %seven)");
  RunRef run = freshRun(input, settingsOf({"--multi-block"}));
  EXPECT_TRUE(run->finished()) << run->outcome.problem.message;
  EXPECT_TRUE(decisionOn(*run, "shrink#2").inlined());
}

TEST(MultiBlock, WrapsOnlyWhereOneBlockFits) {
  RunRef run =
      runInput("multi-block-into-scf-loop", {"--multi-block", "--clone=wrap"});
  ASSERT_TRUE(run->finished()) << run->outcome.problem.message;
  EXPECT_FALSE(decisionOn(*run, "shrink#1").wrapped);
  EXPECT_TRUE(decisionOn(*run, "shrink#2").wrapped);
  EXPECT_EQ(llvm::StringRef(run->output).count("scf.execute_region"), 1U);
  EXPECT_FALSE(checkOn(*run, "shrink#2", Reason::MultiBlock).unsafe);
}

/// What the module's @main returns.
std::string valueOf(llvm::StringRef module) {
  Exit lowered = llvmTool("mlir-opt",
                          {"--convert-scf-to-cf", "--convert-to-llvm",
                           "--reconcile-unrealized-casts"},
                          module);
  Exit ran = llvmTool("mlir-runner", {"--entry-point-result=i64"}, lowered.out);
  EXPECT_EQ(ran.status, 0) << lowered.err << ran.err;
  return ran.out;
}

TEST(MultiBlock, WrappedProgramsComputeTheSame) {
  for (auto [input, calls] :
       {std::pair("wrap-func", 3U), std::pair("wrap-llvm", 2U)}) {
    std::string expected = valueOf(inputNamed(input).contents);
    ASSERT_THAT(expected, testing::MatchesRegex("[1-9][0-9]+\n"));
    // Without a pipeline nothing tidies up after the wrapper.
    for (const char *pipeline : {"canonicalize", ""}) {
      SCOPED_TRACE(std::string(input) + " " + pipeline);
      RunRef run = runInput(input, {"--multi-block", "--clone=wrap",
                                    "--default-pipeline", pipeline});
      ASSERT_TRUE(run->finished()) << run->outcome.problem.message;
      for (uint32_t call = 1; call <= calls; ++call) {
        const Decision &decision =
            decisionOn(*run, "main#" + std::to_string(call));
        EXPECT_TRUE(decision.wrapped);
        EXPECT_THAT(decision.hazards, IsEmpty());
      }
      EXPECT_EQ(valueOf(run->output), expected);
    }
  }
}

TEST(Blockers, AreAllFoundWithoutDisturbingTheRun) {
  Input input = inputNamed("stacked-blockers");
  Settings settings = settingsOf({"--inlining-threshold=50"});
  Replayer replayer(enginePath, input);
  Recording recording(replayer, settings, {.printResult = true});
  BlockerSurvey survey(replayer, recording.run());
  RunRef run = recording.wait();
  replayer.waitUntil([&] { return survey.done(); });

  const Blockers *blockers = survey.at(stepOf(*run, "stage#1"));
  ASSERT_TRUE(blockers);
  EXPECT_THAT(
      checksOn(*run, "stage#1", blockers),
      IsSupersetOf({"encloses-call passed", "multi-block failed",
                    "unprofitable would-fail", "call-hook would-pass func",
                    "region-hook would-pass scf",
                    "op-hook would-fail cf, nvgpu, func"}));
  Words ops;
  for (const Objection &objection : blockers->objections)
    ops.push_back(objection.op.str());
  EXPECT_THAT(ops, ElementsAre("scf.for", "nvgpu.device_async_create_group",
                               "nvgpu.device_async_wait"));

  RunRef unasked = freshRun(input, settings);
  expectSameRun(*run, *unasked);
  expectSameText(run->output, unasked->output);
  EXPECT_THAT(checksOn(*run, "stage#1"), Contains("op-hook not-reached"));
}

} // namespace
} // namespace inlinescope
