// Source files, FIR, own engines and LLVM's inliner.

#include "core/session/Compilation.h"
#include "core/trace/Wording.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

using testing::HasSubstr;

using Source = WindowTest;

const std::string needsFactor =
    R"(static int scale(int x) { return x * FACTOR; }
int run(int x) {
	return scale(x);
}
)";

TEST_F(Source, AsksForFlagsShowsTheCommandAndFollowsTheFile) {
  inputPath = scratch.path("my app.c");
  start(needsFactor, {.inliner = "mlir"});
  EXPECT_TRUE(shows("refusal", "undeclared identifier 'FACTOR'"));
  click("Flags…");
  type("-DFACTOR=3\n");
  AWAIT(shows("compiled", "-DFACTOR=3") &&
        shows("decision", "return scale(x);"));
  click("source line");
  AWAIT(shows("source", "        return scale(x);"));

  press("f");
  scratch.write(inputPath, "int first(void) { return 1; }\n" + needsFactor);
  AWAIT(bench().trace().outline().functions.size() == 3);
  settle();
  EXPECT_EQ(site(), "run#1");
  EXPECT_FALSE(bench().decision()->inlined());
  EXPECT_THAT(bench().document.input().contents, HasSubstr("@first"));
  press("ctrl+shift+c");
  EXPECT_THAT(clipboard(), HasSubstr("my app.c' --compile-flags=-DFACTOR=3"));
}

TEST_F(Source, FortranOffersInlineAll) {
  if (!llvm::sys::fs::can_execute(llvmProgram("flang")))
    GTEST_SKIP() << "flang is not installed";
  start();
  click("samples: early-return.f90");
  click("Turn it on");
  EXPECT_TRUE(bench().run().settings.inlineAll);
  EXPECT_FALSE(find("Turn it on"));
  // The three blockers fill the pane, and the fix is in sight all the same.
  press("ctrl+z");
  Rect fix = areaOf("apply fix");
  EXPECT_TRUE(find("apply fix")->clip.contains(fix.centre()));
  click("apply fix");
  EXPECT_TRUE(bench().decision()->wrapped);
}

using OwnEngine = WindowTest;

TEST_F(OwnEngine, ItsCallbacksAreAmongTheChoices) {
  tools = INLINESCOPE_BIN_DIR "/dsp-engine";
  start(scratch.read(INLINESCOPE_SOURCE_DIR "/samples/own-dialect/voice.mlir"));
  const std::vector<Offer> offers = bench().trace().outline().offers;
  ASSERT_EQ(offers.size(), 2U);
  for (const Offer &offer : offers) {
    choose(offer.flag, offer.name);
    EXPECT_THAT(toArguments(bench().run().settings),
                testing::Contains(offer.name));
  }
  AWAIT(shows("decision", " cycles"));
}

class Llvm : public WindowTest {
protected:
  void SetUp() override {
    WindowTest::SetUp();
    inputPath = scratch.path("advisor.c");
    start(scratch.read(INLINESCOPE_SOURCE_DIR "/assets/lessons/9-advisor.c"));
    stepTo("run#2");
  }
};

TEST_F(Llvm, ShowsTheAdviceItsCostAndAFix) {
  const AdviceCost cost = *bench().decision()->advice->cost;
  EXPECT_TRUE(find(phrase("decision: cost {0}", cost.cost)));
  EXPECT_TRUE(find(phrase("decision: threshold {0}", cost.threshold)));
  EXPECT_TRUE(shows("decision", "not attempted"));
  EXPECT_TRUE(shows("status", "instructions"));
  click("instruction costs");
  AWAIT(shows("callee", phrase("; cost {0}", cost.cost)));
  click("apply fix");
  EXPECT_EQ(bench().run().settings.inlineThreshold, cost.cost + 1);
  AWAIT(shows("caller", "icmp eq"));

  choose("File", "Export LLVM's remarks…");
  press("Return");
  AWAIT(shows("status", "Exported"));
  EXPECT_THAT(scratch.read(scratch.path("advisor.opt.yaml")),
              HasSubstr("--- !Passed"));
}

TEST_F(Llvm, ItsSwitchesAreSetAndUndone) {
  auto expectInlinedAndUndo = [&](bool inlined) {
    EXPECT_NE(bench().run().settings, Settings());
    EXPECT_EQ(site(), "run#2");
    EXPECT_EQ(bench().decision()->inlined(), inlined);
    click("Undo");
    EXPECT_EQ(bench().run().settings, Settings());
  };
  choose("--advisor", "always");
  expectInlinedAndUndo(true);
  Rect slider = areaOf("parameter");
  drag(slider.centre(), {slider.max.x, slider.centre().y});
  expectInlinedAndUndo(true);
  enter("--passes", "default<O3>");
  expectInlinedAndUndo(false);
  click("flip");
  expectInlinedAndUndo(true);
  enter("--inline-threshold", "2000");
  enter("--inline-threshold", "");
  EXPECT_EQ(bench().run().settings, Settings());
}

TEST_F(Llvm, BothInlinersAreComparedAndEachHasAControlForEachOfItsSettings) {
  auto expectControlsOf = [&](InlinerKind inliner) {
    for (const SettingInfo &setting : allSettings()) {
      // These two show with the models that they tune.
      if (setting.flag == "--max-callee-ops" ||
          setting.flag == "--growth-percent")
        continue;
      EXPECT_EQ(find(setting.flag) != nullptr,
                setting.inliner.value_or(inliner) == inliner)
          << setting.flag.str();
    }
  };
  expectControlsOf(InlinerKind::Llvm);
  choose("Switches", "Compare both inliners");
  AWAIT(shows("inliners", "finish") && shows("inliners", "gone"));
  EXPECT_TRUE(shows("status", "MLIR's inliner"));
  expectControlsOf(InlinerKind::Mlir);
  enter("function search", "MI");
  EXPECT_FALSE(shows("inliners", "finish"));
  EXPECT_TRUE(shows("inliners", "mix"));
  choose("--inliner", "llvm");
  expectControlsOf(InlinerKind::Llvm);
}

} // namespace
} // namespace inlinescope
