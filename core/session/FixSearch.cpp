#include "core/session/FixSearch.h"

#include "core/session/Remedies.h"
#include "core/trace/CostModel.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

/// Lifting a blocker can change the callee, and so bring up another. A chain
/// longer than this is no small fix.
constexpr int mostReplays = 6;

/// The least base threshold above the cost, if the rest of the analysis stays.
int32_t leastThreshold(const AdviceCost &numbers) {
  // A callee of one block gets half as much again.
  int32_t withBonus = ((numbers.cost + 1) * 2 + 2) / 3;
  return numbers.threshold > numbers.baseThreshold &&
                 withBonus > numbers.baseThreshold
             ? withBonus
             : numbers.cost + 1;
}

} // namespace

FixSearch::FixSearch(Replayer &replayer, RunRef run, StepIndex step)
    : replayer(replayer), base(std::move(run)), refusal(step),
      site(llvm::cantFail(SitePath::parse(
          base->trace.sites().name(base->trace.decision(step)->site)))) {
  const Decision &decision = *base->trace.decision(step);
  StepIndex last = base->trace.life(decision.site).lastDecision;
  if (base->trace.decision(last)->inlined())
    result = {.done = true,
              .whyNone = phrase("It needs none: the call is inlined at step "
                                "{0}, in round {1}.",
                                last, base->trace.step(last).round)};
  else if (info(decision.reason).stage == Stage::NeverConsidered)
    result = {.done = true, .whyNone = whyNoRemedy(decision.fault)};
  else
    startWith(Lever::Parameter);
  advance();
}

StepIndex FixSearch::findDecision(const Run &run) const {
  // If the call that this one copies is now inlined, no copy is ever made.
  for (llvm::ArrayRef parts(site.parts); !parts.empty();
       parts = parts.drop_front()) {
    SiteId found = run.trace.findSite(
        llvm::cantFail(SitePath::parse(llvm::join(parts, "/"))).key());
    if (found != none)
      return run.trace.life(found).lastDecision;
  }
  return none;
}

bool FixSearch::inlines(const Run &run) const {
  const Decision *decision = run.trace.decision(findDecision(run));
  return run.finished() && decision && decision->inlined();
}

void FixSearch::startWith(Lever newLever) {
  lever = newLever;
  pulledLever = false;
  replays = 0;
  lifted.clear();
  proven = nullptr;
  examine(base, refusal);
}

void FixSearch::examine(RunRef run, StepIndex step) {
  examined = std::move(run);
  examinedStep = step;
  survey.emplace(replayer, examined, step, step + 1);
}

void FixSearch::advance() {
  if (trial && trial->run()->done()) {
    RunRef run = trial->run();
    trial.reset();
    judgeTrial(run);
  }
  // For LLVM a survey asks nothing, so no reply will prompt another advance.
  while (survey && survey->done())
    liftBlockers();
}

void FixSearch::makeProfitable(Settings &settings, StepIndex step) {
  const Trace &trace = examined->trace;
  SiteId id = trace.decision(step)->site;
  const CostModel &model = costModel(settings);
  if (lever == Lever::SiteRule || !model.parameter ||
      SiteRules(settings.sites).find(trace.sites(), id))
    return settings.set(SiteRule{trace.sites().name(id), true});

  // The caller changes between rounds, so one meeting may be the cheapest.
  uint32_t least = UINT32_MAX;
  for (StepIndex at = trace.life(id).lastDecision; at != none;
       at = trace.previousDecision(at))
    least = std::min(least,
                     leastAcceptingParameter(settings, trace.decision(at)->cost)
                         .value_or(least));
  settings.*model.parameter = std::max(least, settings.*model.parameter);
  pulledLever = true;
}

void FixSearch::swayAdvisor(Settings &settings, const Decision &decision) {
  const Advice &advice = *decision.advice;
  if (decision.reason == Reason::Failed)
    return;
  if (lever == Lever::Parameter && decision.reason == Reason::TooCostly &&
      advice.adviser == Adviser::Default &&
      leastThreshold(*advice.cost) <= largestThreshold) {
    settings.inlineThreshold =
        std::max(leastThreshold(*advice.cost), advice.cost->baseThreshold);
    pulledLever = true;
  } else if (!pulledLever) {
    settings.set(SiteRule{examined->trace.sites().name(decision.site), true});
  }
}

void FixSearch::liftBlockers() {
  const Decision &decision = *examined->trace.decision(examinedStep);
  std::vector<Objection> objections;
  if (const Blockers *blockers = survey->at(examinedStep))
    objections = blockers->objections;
  else if (decision.reason != Reason::Unprofitable && !decision.advice)
    objections = {decision.fault};
  survey.reset();

  Settings settings = examined->settings;
  for (const Objection &objection : objections)
    if (!remedy(objection, settings))
      return finishLever(whyNoRemedy(objection));
  llvm::append_range(lifted, objections);
  if (decision.advice)
    swayAdvisor(settings, decision);
  else if (!Explainer(examined->trace, examined->settings)
                .isProfitable(decision))
    makeProfitable(settings, examinedStep);
  if (settings == examined->settings || ++replays > mostReplays)
    return finishLever(whyNoRemedy(decision.fault));
  trial.emplace(replayer, std::move(settings), Recording::trial, base);
}

void FixSearch::judgeTrial(const RunRef &run) {
  if (inlines(*run)) {
    if (!proven)
      llvm::copy_if(run->settings.hooks, std::back_inserter(doubted),
                    [&](const HookRule &rule) {
                      return !llvm::is_contained(base->settings.hooks, rule);
                    });
    proven = run;
  }
  if (proven)
    return shrink();

  std::string options = shellLine(toArguments(run->settings, base->settings));
  if (!run->finished())
    return finishLever(phrase("A replay with {0} ends as {1}: {2}.", options,
                              statusName(run->outcome.status),
                              run->outcome.problem.message));
  StepIndex step = findDecision(*run);
  const Decision *decision = run->trace.decision(step);
  if (!decision || info(decision->reason).stage == Stage::NeverConsidered)
    return finishLever(phrase(
        "In a replay with {0}, the inliner no longer considers this call.",
        options));
  examine(run, step);
}

void FixSearch::shrink() {
  std::vector<std::string> options =
      toArguments(proven->settings, base->settings);
  // With one option left, taking it back is the run that we started from.
  if (!doubted.empty() && options.size() > 2) {
    Settings settings = proven->settings;
    std::erase(settings.hooks, doubted.back());
    // The rule may have replaced one of the user's.
    for (const HookRule &own : base->settings.hooks)
      if (own.target == doubted.back().target &&
          own.hook == doubted.back().hook)
        settings.set(own);
    doubted.pop_back();
    trial.emplace(replayer, std::move(settings), Recording::trial, base);
    return;
  }
  doubted.clear();

  Settings added = llvm::cantFail(parseArguments(options));
  std::erase_if(lifted, [&](const Objection &objection) {
    return added.hookAnswer(objection.check, objection.op.view()) !=
           HookAnswer::Allow;
  });
  const std::optional<Advice> &advice =
      proven->trace.decision(findDecision(*proven))->advice;
  result.fixes.push_back(
      {proven->settings, std::move(options),
       added.overridesLegality() || (advice && advice->isUnsafe()),
       proven->trace.moduleOps(), interfaceCode(lifted)});
  finishLever("");
}

void FixSearch::finishLever(std::string whyNot) {
  if (pulledLever)
    return startWith(Lever::SiteRule);
  result.done = true;
  if (result.fixes.empty())
    result.whyNone = std::move(whyNot);
}

} // namespace inlinescope
