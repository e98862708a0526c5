// Changing callbacks, and seeing what follows.

#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Switches : public WindowTest {
protected:
  void SetUp() override {
    WindowTest::SetUp();
    start(programs::mixed);
  }

  std::string flags() { return shellLine(toArguments(bench().run().settings)); }
  size_t inlined() { return bench().digest().inlined; }

  /// Checks the replay of a change, then undoes it.
  void expectAndUndo(llvm::StringRef expectedFlags, size_t expectedInlined,
                     int changes = 1) {
    EXPECT_EQ(flags(), expectedFlags);
    EXPECT_EQ(inlined(), expectedInlined) << expectedFlags.str();
    clickAt(areaOf("Undo").centre(), 1, changes);
    EXPECT_EQ(flags(), "");
    EXPECT_EQ(inlined(), 2U);
  }
};

TEST_F(Switches, ProfitabilityIsSwitchedAndUndone) {
  choose("--profitability", "never");
  expectAndUndo("--profitability never", 0);
  enter("--inlining-threshold", "5");
  expectAndUndo("--inlining-threshold 5", 0);
  Rect slider = areaOf("parameter");
  drag(slider.centre(), {slider.min.x, slider.centre().y});
  expectAndUndo("--inlining-threshold 0", 0);
  choose("--profitability", "callee-size");
  enter("--max-callee-ops", "1");
  expectAndUndo("--profitability callee-size --max-callee-ops 1", 0, 2);
  enter("--site", "main#4=keep");
  expectAndUndo("--site 'main#4=keep'", 1);
}

TEST_F(Switches, HooksAreSwitchedAndUndone) {
  EXPECT_TRUE(shows("callbacks", "2 no"));
  choose("acc region hook", "allow");
  expectAndUndo("--hook acc:region=allow", 3);
  choose("func call hook", "move-only");
  expectAndUndo("--hook func:call=move-only", 0);
  click("dialect arith");
  hover("func call hook");
  choose("arith.muli op hook", "refuse all three");
  expectAndUndo("--hook arith.muli=refuse", 0);
}

TEST_F(Switches, CloningAndPipelinesAreSwitchedAndUndone) {
  choose("--clone", "wrap");
  click("--multi-block");
  expectAndUndo("--multi-block --clone wrap", 3, 2);
  enter("--max-iterations", "0");
  EXPECT_EQ(flags(), "--max-iterations 0");
  click("Undo");
  enter("--default-pipeline", "cse");
  expectAndUndo("--default-pipeline cse", 2);
  enter("--pre-pipeline", "convert-scf-to-cf");
  expectAndUndo("--pre-pipeline convert-scf-to-cf", 3);
  click("--mlir-print-op-generic");
  AWAIT(shows("caller", "\"func.call\""));
  click("--mlir-print-op-generic");
  EXPECT_EQ(flags(), "");
}

TEST_F(Switches, RedoAndReset) {
  press("f");
  press("ctrl+z");
  press("ctrl+shift+z");
  EXPECT_EQ(flags(), "--site 'main#1=keep'");
  click("Reset to stock");
  EXPECT_EQ(flags(), "");
}

TEST_F(Switches, BadValuesAreShownInPlaceAndTheRunStays) {
  enter("--inlining-threshold", "many");
  EXPECT_TRUE(shows("callbacks", "'many' is not a whole number"));
  enter("--default-pipeline", "no-such-pass");
  AWAIT(shows("callbacks", "no-such-pass"));
  EXPECT_EQ(inlined(), 2U);
  enter("--default-pipeline", "cse");
  EXPECT_FALSE(shows("callbacks", "no-such-pass"));
  enter("--hook", "arth=allow");
  EXPECT_TRUE(shows("notice", "arith"));
}

TEST_F(Switches, AFixIsAppliedWithOneClickAndMarked) {
  stepTo("main#2");
  AWAIT(shows("decision", "not reached, would pass"));
  click("copy code");
  EXPECT_THAT(clipboard(), HasSubstr("DialectInlinerInterface"));
  click("apply fix");
  EXPECT_EQ(site(), "main#2");
  EXPECT_TRUE(bench().decision()->inlined());
  for (const char *mark : {"switched", "changed", "unsafe", "stock refuses"})
    EXPECT_TRUE(shows("decision", mark)) << mark;
}

TEST_F(Switches, ShowsTheImpactOfTheSelectedCall) {
  AWAIT(shows("decision", "ops in the final module"));
  EXPECT_TRUE(session().impact()->flipped);
}

TEST_F(Switches, ComparesNamedRuns) {
  press("f");
  click("Compare");
  EXPECT_TRUE(shows("changes", "unprofitable"));
  enter("run name", "kept ##1 %s");
  choose("acc region hook", "allow");
  choose("baseline", "kept ##1 %s");
  EXPECT_TRUE(shows("changes", "region-hook"));
  EXPECT_FALSE(shows("changes", "unprofitable"));
  click("Final IR");
  AWAIT(shows("", "+1") && shows("final IR", "func.call @twice"));
  choose("shown run", "stock");
  EXPECT_EQ(flags(), "");
}

TEST_F(Switches, CopiesTheRunAsACommand) {
  enter("--inlining-threshold", "90");
  choose("File", "Copy the stock tool's command");
  EXPECT_THAT(clipboard(),
              HasSubstr(inputPath + "' --inline=inlining-threshold=90"));
  click("Undo");
  press("f");
  choose("File", "Copy the stock tool's command");
  EXPECT_TRUE(shows("status", "mlir-opt has no options for these switches"));
  press("ctrl+shift+c");
  EXPECT_EQ(clipboard(),
            "inlinescope run '" + inputPath + "' --site 'main#1=keep'");
}

using Failures = WindowTest;

TEST_F(Failures, TheCulpritIsShownAndCanBeKept) {
  start(programs::mixed, {.multiBlock = true, .defaultPipeline = ""});
  EXPECT_TRUE(shows("failure", "The IR is invalid"));
  EXPECT_EQ(site(), "main#3");
  EXPECT_TRUE(shows("decision", "This step is the culprit"));
  AWAIT(shows("caller", "func.call @safe"));
  click("Invalid");
  EXPECT_TRUE(shows("caller", "\"func.func\""));
  click("Keep that call and replay");
  EXPECT_TRUE(bench().run().finished());
  EXPECT_THAT(session().settings().sites,
              ElementsAre(SiteRule{"main#3", false}));
}

TEST_F(Failures, ABudgetPausesAndContinues) {
  start(programs::cycle, {.maxOps = 100});
  StepIndex steps = bench().trace().size();
  click("Where it grew");
  EXPECT_TRUE(shows("overview", "cycle of 3"));
  click("failure: Continue");
  EXPECT_GE(bench().run().settings.maxOps, 200U);
  EXPECT_GT(bench().trace().size(), steps);
}

TEST_F(Failures, AHazardIsFlagged) {
  start(R"(func.func private @scratch() {
  %m = memref.alloca() : memref<i32>
  call @use(%m) : (memref<i32>) -> ()
  return
}
func.func private @use(memref<i32>)
func.func @main(%n: index) {
  scf.for %i = %n to %n step %n {
    func.call @scratch() : () -> ()
  }
  return
})",
        {.defaultPipeline = ""});
  stepTo("main#1");
  EXPECT_TRUE(shows("decision", "Hazard: allocation-in-loop"));
}

} // namespace
} // namespace inlinescope
