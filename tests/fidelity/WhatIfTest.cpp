// Whatever a session reuses of earlier runs, a what-if must equal the run of a
// new engine with the same settings: in every step, in the IR around a step,
// and in the final IR. INLINESCOPE_EFFORT=N takes N times as many seeds.

#include "core/trace/CostModel.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Random.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

/// Changes a session's settings as a user might, only faster.
class User {
public:
  User(uint32_t seed, uint32_t functions)
      : random(seed), input{"generated.mlir", generateModule(seed, functions)},
        session(enginePath) {
    Settings settings;
    settings.maxOps = functions * 200;
    settings.printDebugInfo = seed % 2 == 1;
    if (seed % 3 == 2)
      settings.inliningThreshold = 120;
    session.open(input, settings);
    session.waitUntilIdle();
  }

  void changeSomething() {
    uint32_t choice = random.below(100);
    if (choice < 45)
      flipSite();
    else if (choice < 55)
      session.undo();
    else if (choice < 58)
      session.reset();
    else
      session.apply(changed(session.settings()));
  }

  /// Most sites that matter to reuse are late ones.
  void flipSite() {
    llvm::ArrayRef<StepIndex> steps = session.run()->trace.decisionSteps();
    if (random.percent(50))
      steps = steps.drop_front(steps.size() * 3 / 4);
    for (int tries = 0; !steps.empty() && tries < 50; ++tries) {
      const Decision &decision =
          *session.run()->trace.decision(random.among(steps));
      if (decision.reached(Reason::Unprofitable))
        return session.flip(decision.site);
    }
  }

  void expectSameAsFresh() {
    session.waitUntilIdle();
    SCOPED_TRACE(shellLine(toArguments(session.settings())));
    ASSERT_EQ(session.refusal(), nullptr) << session.refusal()->message;
    RunRef run = session.run();
    ASSERT_TRUE(run->settings == session.settings());
    if (run->resumedAt > 0 && run->resumedAt < run->trace.size())
      ++resumedMidway;

    RunRef fresh = freshRun(input, run->settings);
    // What the inliner does with broken IR is undefined, and need not repeat.
    if (fresh->outcome.status == Status::Crashed) {
      EXPECT_FALSE(run->finished());
      return;
    }
    expectSameRun(*run, *fresh);
    expectAllExplained(*run);
    if (!run->finished())
      return;
    IrTextRef text = await(session, [&] { return session.finalText(run); });
    ASSERT_TRUE(text);
    expectSameText(text->text, fresh->output);
    if (random.percent(40))
      expectSameView(fresh, random.below(run->trace.size()));
  }

  Random random;
  Input input;
  Session session;
  int resumedMidway = 0;

private:
  Settings changed(Settings settings) {
    uint32_t choice = random.below(100);
    if (choice < 25) {
      settings.profitability = "ratio";
      settings.inliningThreshold =
          random.among({0U, 60U, 120U, 125U, 400U, 1500U, noThreshold});
    } else if (choice < 45) {
      settings.profitability = random.among(allCostModels()).name.str();
      settings.maxCalleeOps = random.among({4U, 20U, 22U, 60U});
      settings.growthPercent = random.among({0U, 10U, 25U, 30U});
    } else if (choice < 75) {
      settings = settingsOf(
          {"--hook",
           random.among({"acc=allow", "acc=stock", "acc:region=allow",
                         "nvgpu=allow", "nvgpu=refuse", "scf:region=refuse",
                         "scf.for:op=move-only", "memref.alloca=refuse",
                         "llvm.alloca=move-only", "func:call=allow",
                         "func:call=stock", "affine:region=allow",
                         "test=refuse", "cf=move-only"})},
          settings);
    } else if (choice < 83) {
      settings.multiBlock = !settings.multiBlock;
      settings.clone = settings.multiBlock ? "wrap" : "stock";
    } else if (choice < 88) {
      settings.maxIterations = random.among({1U, 2U, 4U});
    } else if (choice < 93) {
      settings.defaultPipeline = random.among({"", "cse", "canonicalize"});
    } else if (choice < 96) {
      settings.printOpGeneric = !settings.printOpGeneric;
    } else {
      uint32_t ops = session.run()->trace.outline().ops;
      settings.maxOps = ops + random.below(size_t{ops} * 4);
    }
    return settings;
  }

  void expectSameView(const RunRef &fresh, StepIndex step) {
    const Step &wanted = fresh->trace.step(step);
    if (wanted.kind == StepKind::Erase)
      return;
    SCOPED_TRACE("the IR after step " + std::to_string(step));
    session.seek(step);
    const StepView *view = await(session, [&] { return session.view(); });
    ASSERT_TRUE(view);
    ASSERT_EQ(view->step, step);
    ASSERT_TRUE(view->after) << view->unavailable;

    Replayer replayer(enginePath, input);
    std::string expected;
    JobHandle job = replayer.start(
        fresh, PrintTask{step, wanted.function}, 0, [&](ReplyBody &&reply) {
          if (const auto *text = std::get_if<IrText>(&reply))
            expected = text->text;
        });
    replayer.waitUntil([&] { return !job.active(); });
    expectSameText(view->after->text, expected);
  }
};

class WhatIf : public testing::TestWithParam<uint32_t> {};

TEST_P(WhatIf, EqualsAFreshRun) {
  User user(GetParam(), 60);
  ASSERT_TRUE(user.session.run()) << user.session.refusal()->message;
  for (int i = 0; i < 12 && !HasFailure(); ++i) {
    user.changeSomething();
    // Now and then a change overtakes the replay of the one before.
    while (user.random.percent(25)) {
      user.session.poll();
      user.changeSomething();
    }
    user.expectSameAsFresh();
  }
}

INSTANTIATE_TEST_SUITE_P(, WhatIf, testing::Range(0U, seedCount(12)));

/// Long enough for the engine to leave checkpoints along the way.
class LongWhatIf : public testing::TestWithParam<uint32_t> {};

TEST_P(LongWhatIf, EqualsAFreshRun) {
  User user(100 + GetParam(), 700);
  ASSERT_TRUE(user.session.run()) << user.session.refusal()->message;
  for (int i = 0; !HasFailure() && (i < 8 || (i < 40 && !user.resumedMidway));
       ++i) {
    i < 3 || i >= 8 ? user.flipSite() : user.changeSomething();
    user.expectSameAsFresh();
  }
  EXPECT_GT(user.resumedMidway, 0);
}

INSTANTIATE_TEST_SUITE_P(, LongWhatIf, testing::Range(0U, seedCount(3)));

/// A budget leaves a checkpoint at a step that does not depend on the clock.
TEST(WhatIfAtABudget, ResumesWhereItStoppedWithOtherSwitches) {
  User user(7, 60);
  Settings settings = user.session.settings();
  RunRef whole = user.session.run();
  uint32_t peak = 0;
  for (StepIndex step = 0; step < whole->trace.size(); ++step)
    peak = std::max(peak, whole->trace.step(step).moduleOps);
  settings.maxOps = peak - 1;
  user.session.open(user.input, settings);
  user.session.waitUntilIdle();
  ASSERT_EQ(user.session.run()->outcome.status, Status::OverBudget);
  StepIndex stop = user.session.run()->trace.size();

  settings.maxOps = 0;
  for (StepIndex step : whole->trace.decisionSteps()) {
    const Decision &decision = *whole->trace.decision(step);
    if (step >= stop && decision.inlined() &&
        whole->trace.previousDecision(step) == none &&
        !whole->trace.sites()[decision.site].isCopy())
      settings.set(SiteRule{whole->trace.sites().name(decision.site), false});
  }
  user.session.apply(settings);
  user.expectSameAsFresh();
  EXPECT_GE(user.session.run()->resumedAt, stop);
}

} // namespace
} // namespace inlinescope
