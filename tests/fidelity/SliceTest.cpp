// A what-if that is spliced from slices must equal a run of the whole module,
// and so must the IR that a slice shows. INLINESCOPE_EFFORT=N takes N times as
// many seeds.

#include "core/session/Compilation.h"
#include "core/session/ImpactStudy.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Random.h"
#include "tests/support/SliceCheck.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

Settings changed(const Run &run, Random &random) {
  Settings settings = run.settings;
  uint32_t choice = random.below(100);
  if (choice < 8) {
    settings.profitability = random.among({"ratio", "callee-size", "benefit"});
    settings.inliningThreshold = random.among({60U, 120U, 400U, noThreshold});
    settings.maxCalleeOps = random.among({8U, 20U, 60U});
  } else if (choice < 18) {
    settings = settingsOf(
        {"--hook",
         random.among({"acc=allow", "acc=stock", "nvgpu=allow", "nvgpu=stock",
                       "scf.for:op=move-only", "llvm.alloca=move-only",
                       "func:call=allow", "func:call=move-only",
                       "func:call=stock", "affine:region=allow"})},
        settings);
  } else if (choice < 28 && !settings.sites.empty()) {
    settings.sites.erase(settings.sites.begin() +
                         random.below(settings.sites.size()));
  } else {
    for (int tries = 0; tries < 50 && settings == run.settings; ++tries)
      if (Gist gist = run.trace.gist(random.below(run.trace.size()));
          gist.inlined() || gist.reason == Reason::Unprofitable)
        settings.set(flippingRule(run.trace, gist.site));
  }
  return settings;
}

Settings startingSettings(uint32_t seed) {
  Settings settings;
  settings.maxOps = 10'000;
  settings.printDebugInfo = seed % 2 == 1;
  settings.inliningThreshold = seed % 3 == 2 ? 120 : noThreshold;
  settings.maxIterations = seed % 5 == 4 ? 1 + seed % 2 : 4;
  settings.multiBlock = seed % 7 == 6;
  settings.clone = settings.multiBlock ? "wrap" : "stock";
  return settings;
}

class Slices : public testing::TestWithParam<uint32_t> {};

TEST_P(Slices, EqualTheWholeModule) {
  int splices = 0;
  int answers = 0;
  for (uint32_t seed = GetParam() * 4; seed < GetParam() * 4 + 4; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    SliceCheck check({"generated.mlir", generateFlatModule(seed, 45)});
    RunRef run = check.whatIf(startingSettings(seed));
    ASSERT_NE(run->outcome.status, Status::BadInput)
        << run->outcome.problem.message;
    for (int i = 0; i < 14 && !HasFailure(); ++i) {
      RunRef next = check.whatIf(changed(*run, random), run);
      const Trace &trace = next->trace;
      StepIndex step = random.below(trace.size());
      check.ask(next, ViewTask{step, step + 1 + random.below(30)}, step);
      FunctionId function = random.below(trace.outline().functions.size());
      check.ask(next, PrintTask{step, function}, step);
      // A spliced run must serve as a base in turn.
      if (next->finished())
        run = next;
    }
    splices += check.splices;
    answers += check.answers;
  }
  RecordProperty("splices", splices);
  RecordProperty("answers", answers);
  EXPECT_GT(splices, 0);
  EXPECT_GT(answers, 0);
}

INSTANTIATE_TEST_SUITE_P(, Slices, testing::Range(0U, seedCount(8)));

void askAtEveryStep(SliceCheck &check, const RunRef &run) {
  for (StepIndex step = 0; step < run->trace.size(); ++step)
    check.ask(run, ViewTask{step, run->trace.size()}, step);
}

TEST(SlicesAtCorners, EqualTheWholeModuleWithEachFlipAndBack) {
  SliceCheck check(inputNamed("slice-corners"));
  Settings stock = settingsOf({"--split-input-file"});
  for (uint32_t chunks = 1; ++stock.chunk <= chunks;) {
    RunRef run = check.whatIf(stock);
    ASSERT_TRUE(run->finished()) << run->outcome.problem.message;
    chunks = run->chunks;
    askAtEveryStep(check, run);
    for (SiteId site : costliestSites(run->trace, SIZE_MAX)) {
      Settings settings = stock;
      settings.set(flippingRule(run->trace, site));
      RunRef flipped = check.whatIf(settings, run);
      askAtEveryStep(check, flipped);
      check.whatIf(stock, flipped);
    }
  }
  EXPECT_GT(check.splices, 0);
}

TEST(SlicesOfCompiledCode, EqualTheWholeModule) {
  SliceCheck check(std::get<Input>(
      Compilation(INLINESCOPE_SOURCE_DIR "/tests/benchmark/stl_app.cpp", {})
          .take()));
  RunRef stock = check.whatIf(settingsOf({"--inliner=mlir"}));
  std::vector<SiteId> sites = costliestSites(stock->trace, SIZE_MAX);
  ASSERT_GT(sites.size(), 1000U);
  Random random(1);
  for (uint32_t flip = 0; flip < seedCount(4) && !HasFailure(); ++flip)
    check.flipAndLook(stock, random.among(sites));
  RecordProperty("splices", check.splices);
  EXPECT_GT(check.splices, 0);
}

/// With nothing but the defaults to choose slices.
TEST(SlicesInASession, ServeAFlipAndItsViewsInALargeModule) {
  std::string text;
  for (uint32_t part = 0; part < 60; ++part)
    text += generateFiller(part, 15, "part" + std::to_string(part) + "_");
  Input input{"parts.mlir", text};
  Session session(enginePath);
  session.open(input);
  session.waitUntilIdle();
  RunRef stock = session.run();
  ASSERT_TRUE(stock) << session.refusal()->message;
  StepIndex step = *llvm::find_if(
      stock->trace.decisionSteps().drop_front(100),
      [&](StepIndex index) { return stock->trace.gist(index).inlined(); });

  session.seek(step);
  session.flip(stock->trace.gist(step).site);
  session.waitUntilIdle();
  RunRef flipped = session.run();
  EXPECT_TRUE(flipped->isSpliced);
  RunRef fresh = freshRun(input, flipped->settings);
  expectSameRun(*flipped, *fresh);
  ASSERT_EQ(session.cursor(), step);
  const StepView *view = await(session, [&] { return session.view(); });
  ASSERT_TRUE(view && view->blockers);
  EXPECT_EQ(view->before, view->after);
  IrTextRef result = await(session, [&] { return session.finalText(flipped); });
  expectSameText(result->text, fresh->output);
}

} // namespace
} // namespace inlinescope
