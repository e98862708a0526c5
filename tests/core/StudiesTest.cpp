// What is learnt from several runs of one input: fixes, comparisons and impact.

#include "core/session/Comparison.h"
#include "core/session/FixSearch.h"
#include "core/session/ImpactStudy.h"
#include "core/trace/Wording.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Also replays each fix in an engine of its own.
FixReport fixesFor(llvm::StringRef input, llvm::StringRef site,
                   const Words &options = {}) {
  Replayer replayer(enginePath, inputNamed(input));
  RunRef run = Recording(replayer, settingsOf(options), {}).wait();
  FixSearch search(replayer, run, stepOf(*run, site));
  replayer.waitUntil([&] {
    search.advance();
    return search.report().done;
  });
  for (const Fix &fix : search.report().fixes) {
    RunRef fixed =
        freshRun(inputNamed(input), settingsOf(fix.options, run->settings));
    EXPECT_TRUE(fixed->finished());
    EXPECT_TRUE(decisionOn(*fixed, site).inlined());
    EXPECT_EQ(fix.finalOps, fixed->trace.moduleOps());
  }
  return search.report();
}

Words optionsOf(const FixReport &report) {
  Words lines;
  for (const Fix &fix : report.fixes)
    lines.push_back(shellLine(fix.options));
  return lines;
}

TEST(Fixes, GrantTheHookThatADialectLacks) {
  FixReport acc = fixesFor("call-inside-acc-region", "update#2");
  ASSERT_THAT(optionsOf(acc), ElementsAre("--hook acc:region=allow"));
  EXPECT_TRUE(acc.fixes[0].unsafe);
  EXPECT_THAT(acc.fixes[0].code,
              AllOf(HasSubstr("struct AccInlinerInterface"),
                    HasSubstr("isLegalToInline(mlir::Region *dest")));

  FixReport nvgpu = fixesFor("callee-op-without-interface", "stage#1");
  ASSERT_THAT(optionsOf(nvgpu), ElementsAre("--hook nvgpu:op=allow"));
  EXPECT_THAT(nvgpu.fixes[0].code,
              HasSubstr("isLegalToInline(mlir::Operation *op"));
}

TEST(Fixes, WrapSeveralBlocks) {
  FixReport report = fixesFor("multi-block-into-scf-loop", "shrink#2");
  ASSERT_THAT(optionsOf(report), ElementsAre("--multi-block --clone wrap"));
  EXPECT_FALSE(report.fixes[0].unsafe);
}

TEST(Fixes, FindTheThresholdAtWhichACallFlips) {
  constexpr const char *input = "threshold-depends-on-order";
  EXPECT_THAT(optionsOf(fixesFor(input, "thin_wrapper#1",
                                 {"--inlining-threshold=100"})),
              ElementsAre("--inlining-threshold 250",
                          "--site 'thin_wrapper#1=inline'"));
  EXPECT_FALSE(decisionOn(*runInput(input, {"--inlining-threshold=249"}),
                          "thin_wrapper#1")
                   .inlined());
}

TEST(Fixes, LiftBlockersThatStack) {
  FixReport report =
      fixesFor("stacked-blockers", "stage#1", {"--inlining-threshold=50"});
  ASSERT_FALSE(report.fixes.empty()) << report.whyNone;
  EXPECT_THAT(
      optionsOf(report).front(),
      testing::MatchesRegex("--inlining-threshold [0-9]+ --hook "
                            "nvgpu:op=allow --multi-block --clone wrap"));
}

TEST(Fixes, TakeBackTheUsersOwnSwitch) {
  constexpr const char *input = "leftover-conversion-cast";
  EXPECT_THAT(optionsOf(fixesFor(input, "offset#1", {"--site=offset#1=keep"})),
              ElementsAre("--site 'offset#1=inline'"));
  FixReport hook = fixesFor(input, "offset#1", {"--hook=func:call=refuse"});
  ASSERT_THAT(optionsOf(hook), ElementsAre("--hook func.call:call=stock"));
  EXPECT_FALSE(hook.fixes[0].unsafe);
}

TEST(Fixes, SayWhereThereIsNone) {
  for (const char *site : {"ping#1", "pong#1", "spin#1"}) {
    FixReport report = fixesFor("two-function-cycle", site);
    EXPECT_THAT(optionsOf(report), IsEmpty());
    EXPECT_THAT(report.whyNone, HasSubstr("No setting can inline this call"));
  }
  EXPECT_THAT(fixesFor("call-inside-acc-region", "update#1").whyNone,
              HasSubstr("needs none"));
}

TEST(Fixes, AreNotOfferedWhereTheReplayFails) {
  FixReport report = fixesFor("affine-index-invalid-after-inline", "recolour#1",
                              {"--profitability=never"});
  EXPECT_THAT(optionsOf(report), IsEmpty());
  EXPECT_THAT(report.whyNone, HasSubstr("ends as invalid-ir"));
}

Words changesBetween(const Run &before, const Run &after) {
  auto spell = [](const Run &run, StepIndex step) -> std::string {
    const Decision *decision = run.trace.decision(step);
    return decision ? phrase("{0} {1}", run.trace.sites().name(decision->site),
                             info(decision->reason).name)
                    : "not met";
  };
  Words lines;
  for (const ChangedDecision &change : compare(before, after).decisions)
    lines.push_back(spell(before, change.before) + " => " +
                    spell(after, change.after));
  return lines;
}

TEST(Comparisons, BeginWithTheFirstDecisionThatDiffers) {
  constexpr const char *input = "threshold-depends-on-order";
  RunRef before = runInput(input, {"--inlining-threshold=100"});
  RunRef after =
      runInput(input, {"--inlining-threshold=100", "--site=grows#2=keep"});
  // Without @small, @grows never gets large enough for @large.
  EXPECT_THAT(changesBetween(*before, *after),
              ElementsAre("grows#2 inlined => grows#2 unprofitable",
                          "grows#3 inlined => grows#3 unprofitable",
                          "grows#1 inlined => not met"));
  Words sizes;
  for (const ChangedFunction &function : compare(*before, *after).functions)
    sizes.push_back(phrase("{0} {1} {2}", function.name.view(),
                           function.opsBefore, function.opsAfter));
  EXPECT_THAT(sizes, ElementsAre("grows 11 4", "small 0 3"));
  EXPECT_THAT(changesBetween(*before, *before), IsEmpty());
}

TEST(Comparisons, IgnoreARefusalThatIsOnlyRepeated) {
  RunRef once = runInput("call-inside-acc-region", {"--max-iterations=1"});
  RunRef twice = runInput("call-inside-acc-region");
  ASSERT_LT(verdicts(*once).size(), verdicts(*twice).size());
  EXPECT_THAT(changesBetween(*once, *twice), IsEmpty());
}

TEST(Sessions, KeepTheCursorOnItsSiteThroughAToggle) {
  Session session(enginePath);
  session.open(inputNamed("threshold-depends-on-order"));
  session.waitUntilIdle();
  session.seek(stepOf(*session.run(), "grows#3"));
  StepIndex before = session.cursor();

  session.apply(settingsOf({"--site=thin_wrapper#1=keep"}));
  session.waitUntilIdle();
  EXPECT_EQ(session.cursor(), stepOf(*session.run(), "grows#3"));
  EXPECT_NE(session.cursor(), before);
  RunRef stock = session.namedRuns().front().run;
  EXPECT_TRUE(compare(*stock, *session.run())
                  .changedSteps[stepOf(*session.run(), "thin_wrapper#1")]);

  session.undo();
  session.waitUntilIdle();
  EXPECT_EQ(session.cursor(), before);
  EXPECT_EQ(session.run(), stock);
}

std::vector<Impact> impactsOf(Replayer &replayer, const RunRef &run,
                              llvm::ArrayRef<SiteId> sites) {
  ImpactStudy study(replayer, run, sites, /*jobs=*/2);
  replayer.waitUntil([&] {
    study.advance();
    return study.done();
  });
  return study.impacts();
}

TEST(Impacts, CountTheOpsAndTheOtherDecisions) {
  Replayer replayer(enginePath, inputNamed("threshold-depends-on-order"));
  RunRef run =
      Recording(replayer, settingsOf({"--inlining-threshold=100"}), {}).wait();
  Words lines;
  for (const Impact &impact :
       impactsOf(replayer, run,
                 {decisionOn(*run, "grows#2").site,
                  decisionOn(*run, "thin_wrapper#1").site}))
    lines.push_back(phrase("{0} {1} {2} {3}", impact.rule.str(), impact.flipped,
                           impact.opsChange, impact.otherDecisionsChanged));
  // Once @thin_wrapper has its copy, @large's last use moves it.
  EXPECT_THAT(lines, ElementsAre("grows#2=keep true -3 2",
                                 "thin_wrapper#1=inline true -3 0"));
}

TEST(Impacts, OfTheCostliestSitesEqualFreshRuns) {
  Input input{"filler.mlir", generateFiller(3, 40)};
  Replayer replayer(enginePath, input);
  RunRef run = Recording(replayer, {}, {}).wait();
  std::vector<SiteId> sites = costliestSites(run->trace, 5);
  ASSERT_EQ(sites.size(), 5U);
  auto opsAdded = [&](SiteId site) {
    return run->trace.step(run->trace.life(site).lastDecision).opsAdded;
  };
  for (SiteId site = 0; site < run->trace.sites().size(); ++site)
    if (run->trace.wasInlined(site) && !llvm::is_contained(sites, site))
      EXPECT_LE(opsAdded(site), opsAdded(sites.back()));

  for (const Impact &impact : impactsOf(replayer, run, sites)) {
    RunRef flipped = freshRun(input, settingsOf({"--site", impact.rule.str()}));
    EXPECT_TRUE(impact.flipped);
    EXPECT_EQ(impact.opsChange,
              int64_t{flipped->trace.moduleOps()} - run->trace.moduleOps());
  }
}

} // namespace
} // namespace inlinescope
