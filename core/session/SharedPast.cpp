#include "core/session/SharedPast.h"

#include "core/trace/CostModel.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

bool asked(const Decision &decision, Name dialect) {
  return decision.callDialect == dialect || decision.regionDialect == dialect ||
         llvm::is_contained(decision.opDialects, dialect);
}

bool changesAdvice(const SiteRule *rule, const Advice &advice) {
  bool unruled = advice.recommended != (advice.adviser == Adviser::SiteRule);
  return (rule ? rule->inlineIt : unruled) != advice.recommended;
}

StepIndex firstChangedDecision(const Run &base, const Settings &settings,
                               StepIndex limit) {
  const Trace &trace = base.trace;
  SettingsChange change(base.settings, settings);
  for (StepIndex step : trace.decisionSteps()) {
    if (step >= limit)
      break;
    if (trace.gist(step).reason < Reason::Unprofitable)
      continue;
    const Decision &decision = *trace.decision(step);
    if (!change.alters(trace.sites(), decision, decision.cost))
      continue;
    // The always-inline pass, which has no rounds, picks calls well ahead.
    bool isPickedAhead = decision.advice &&
                         decision.advice->stock == Reason::AlwaysInline &&
                         trace.step(step).round == 0;
    return isPickedAhead ? 0 : step;
  }
  return limit;
}

} // namespace

SettingsChange::SettingsChange(const Settings &before, const Settings &after)
    : after(after), rules(after.sites) {
  for (auto [ours, theirs] :
       {std::pair(&before, &after), std::pair(&after, &before)})
    for (const HookRule &rule : ours->hooks)
      if (!llvm::is_contained(theirs->hooks, rule))
        dialects.emplace_back(rule.dialect());
}

bool SettingsChange::alters(const SiteTable &sites, const Decision &decision,
                            const CostFacts &facts) const {
  if (decision.reason < Reason::Unprofitable)
    return false;
  if (decision.advice)
    return changesAdvice(rules.find(sites, decision.site), *decision.advice);
  return rules.isProfitable(after, sites, decision.site, facts) ==
             (decision.reason == Reason::Unprofitable) ||
         llvm::any_of(dialects,
                      [&](Name name) { return asked(decision, name); });
}

bool differ(const Settings &a, const Settings &b, Reach reach) {
  return llvm::any_of(allSettings(), [&](const SettingInfo &setting) {
    return setting.reach == reach && setting.values(a) != setting.values(b);
  });
}

Settings withStockSwitches(const Settings &settings) {
  Settings stock;
  for (const SettingInfo &setting : allSettings())
    if (setting.reach != Reach::Setup && setting.reach != Reach::Decisions)
      for (const std::string &value : setting.values(settings))
        llvm::cantFail(setting.parse(stock, value));
  return stock;
}

std::optional<StepIndex> sharedSteps(const Run &base, const Settings &settings,
                                     StepIndex limit) {
  const Trace &trace = base.trace;
  limit = std::min(limit, trace.size());
  if (settings == base.settings)
    return limit;
  if (differ(base.settings, settings, Reach::Parsing))
    return std::nullopt;
  if (differ(base.settings, settings, Reach::Setup))
    return 0;
  // An engine's own model can only be asked, and it may keep state.
  if (settings.profitability != base.settings.profitability &&
      (usesOwnModel(settings) || usesOwnModel(base.settings)))
    return 0;

  if (differ(base.settings, settings, Reach::Decisions))
    limit = firstChangedDecision(base, settings,
                                 std::min(limit, base.countsInexactFrom));
  if (settings.maxOps != base.settings.maxOps) {
    uint32_t budget = settings.opBudget(trace.outline().ops);
    for (StepIndex step = 0; step < limit; ++step)
      if (trace.step(step).moduleOps > budget)
        return step + 1;
  }
  return limit;
}

} // namespace inlinescope
