#include "tests/support/Runs.h"

#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

std::string verdict(const Trace &trace, const Decision &decision) {
  std::string text = phrase("{0} {1}", trace.sites().name(decision.site),
                            info(decision.reason).name);
  return decision.fault.op.empty() ? text
                                   : text + " " + decision.fault.op.str();
}

std::string spell(const Trace &trace, StepIndex index) {
  const Step &step = trace.step(index);
  std::string text = phrase(
      "kind {0} in {1}, round {2}, {3} ops ({4} added) of {5}",
      static_cast<int>(step.kind), trace.function(step.function).name.view(),
      step.round, step.functionOps, step.opsAdded, step.moduleOps);
  if (const Decision *decision = trace.decision(index))
    text += phrase("; {0}, {1} / {2} ops, cloned: {3}",
                   verdict(trace, *decision), decision->cost.calleeOps,
                   decision->cost.callerOps, decision->wouldBeCloned);
  return text;
}

std::map<FunctionId, int32_t> useChangesOf(const Trace &trace, StepIndex step) {
  std::map<FunctionId, int32_t> changes;
  for (UseChange use : trace.useChanges(step))
    changes[use.function] = use.change;
  return changes;
}

bool sameStep(const Trace &a, const Trace &b, StepIndex index) {
  return a.step(index) == b.step(index) &&
         a.members(index) == b.members(index) &&
         useChangesOf(a, index) == useChangesOf(b, index) &&
         (!a.decision(index) || *a.decision(index) == *b.decision(index));
}

void expectSameLives(const Trace &ours, const Trace &theirs) {
  ASSERT_EQ(ours.sites().size(), theirs.sites().size());
  for (SiteId id = 0; id < ours.sites().size(); ++id)
    ASSERT_TRUE(ours.sites()[id] == theirs.sites()[id] &&
                ours.life(id).born == theirs.life(id).born &&
                ours.life(id).removed == theirs.life(id).removed)
        << ours.sites().name(id);
  ASSERT_EQ(ours.outline().functions.size(), theirs.outline().functions.size());
  for (FunctionId id = 0; id < ours.outline().functions.size(); ++id)
    ASSERT_EQ(ours.turns().life(id).doomed, theirs.turns().life(id).doomed)
        << ours.function(id).name.str();
}

std::string remainingOf(const Run &run) {
  std::string names;
  for (SiteId site : run.outcome.remaining)
    names += run.trace.sites().name(site) + "\n";
  return names;
}

} // namespace

std::string inputPath(llvm::StringRef name) {
  return phrase("{0}/tests/inputs/{1}.mlir", INLINESCOPE_SOURCE_DIR, name);
}

Input inputNamed(llvm::StringRef name) {
  return llvm::cantFail(Input::read(inputPath(name)));
}

Settings settingsOf(const Words &words, const Settings &base) {
  llvm::Expected<Settings> settings = parseArguments(words, base);
  if (!settings)
    throw std::runtime_error(toString(settings.takeError()));
  return *settings;
}

RunRef freshRun(Input input, const Settings &settings) {
  Replayer replayer(enginePath, std::move(input));
  return Recording(replayer, settings,
                   {.leaveCheckpoints = false, .printResult = true})
      .wait();
}

RunRef runInput(llvm::StringRef name, const Words &options) {
  return freshRun(inputNamed(name), settingsOf(options));
}

StepIndex stepOf(const Run &run, llvm::StringRef site) {
  SiteId id = run.trace.findSite(llvm::cantFail(SitePath::parse(site)).key());
  if (id == none || run.trace.life(id).lastDecision == none)
    throw std::runtime_error(
        phrase("no decision on {0} in a run that is {1} {2}", site,
               statusName(run.outcome.status), run.outcome.problem.message));
  return run.trace.life(id).lastDecision;
}

const Decision &decisionOn(const Run &run, llvm::StringRef site) {
  return *run.trace.decision(stepOf(run, site));
}

Words verdicts(const Run &run) {
  Words words;
  for (StepIndex step : run.trace.decisionSteps())
    words.push_back(verdict(run.trace, *run.trace.decision(step)));
  return words;
}

Words lastVerdicts(const Run &run) {
  Words words;
  for (StepIndex step : run.trace.decisionSteps()) {
    const Decision &decision = *run.trace.decision(step);
    if (run.trace.life(decision.site).lastDecision == step)
      words.push_back(verdict(run.trace, decision));
  }
  return words;
}

Words checksOn(const Run &run, llvm::StringRef site, const Blockers *blockers) {
  Words words;
  for (const Check &check : Explainer(run.trace, run.settings)
                                .checks(decisionOn(run, site), blockers))
    words.push_back(phrase("{0} {1}{2}{3}", info(check.check).name,
                           checkStateName(check.state),
                           check.dialect.empty() ? "" : " ", check.dialect));
  return words;
}

void expectAllExplained(const Run &run) {
  const Trace &trace = run.trace;
  EXPECT_THAT(run.outcome.warnings, testing::IsEmpty());
  for (StepIndex step : trace.decisionSteps())
    ASSERT_NE(trace.decision(step)->reason, Reason::Unexplained)
        << spell(trace, step);
  if (!run.finished())
    return;

  std::vector<SiteId> alive;
  for (SiteId site = 0; site < trace.sites().size(); ++site)
    if (trace.life(site).removed == none)
      alive.push_back(site);
  std::vector<SiteId> remaining = run.outcome.remaining;
  llvm::sort(remaining);
  EXPECT_EQ(remaining, alive);
  for (SiteId site : remaining) {
    const Decision *last = trace.decision(trace.life(site).lastDecision);
    ASSERT_TRUE(last && !last->inlined()) << trace.sites().name(site);
  }
}

void expectSameRun(const Run &actual, const Run &expected) {
  const Trace &ours = actual.trace;
  const Trace &theirs = expected.trace;
  for (StepIndex step = 0; step < std::min(ours.size(), theirs.size()); ++step)
    ASSERT_TRUE(sameStep(ours, theirs, step))
        << "step " << step << " of a run resumed at " << actual.resumedAt
        << "\n  actual:   " << spell(ours, step)
        << "\n  expected: " << spell(theirs, step);
  EXPECT_EQ(ours.size(), theirs.size());
  expectSameLives(ours, theirs);
  EXPECT_EQ(statusName(actual.outcome.status).str(),
            statusName(expected.outcome.status).str());
  EXPECT_EQ(actual.outcome.culprit, expected.outcome.culprit);
  EXPECT_EQ(actual.outcome.problem.message, expected.outcome.problem.message);
  EXPECT_EQ(actual.outcome.warnings, expected.outcome.warnings);
  expectSameText(remainingOf(actual), remainingOf(expected));
}

void expectSameText(llvm::StringRef actual, llvm::StringRef expected) {
  if (actual == expected)
    return;
  size_t same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
  size_t start = actual.rfind('\n', same) + 1;
  ADD_FAILURE() << "line " << actual.take_front(same).count('\n') + 1
                << " differs\n  actual:   "
                << actual.substr(start).split('\n').first.str()
                << "\n  expected: "
                << expected.substr(start).split('\n').first.str();
}

} // namespace inlinescope
