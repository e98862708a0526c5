#include "core/session/SharedPast.h"

#include "core/trace/CostModel.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// The dialects for which the two have different hook rules.
std::vector<Name> dialectsWithNewRules(const Settings &a, const Settings &b) {
  std::vector<Name> dialects;
  for (auto [ours, theirs] : {std::pair(&a, &b), std::pair(&b, &a)})
    for (const HookRule &rule : ours->hooks)
      if (!llvm::is_contained(theirs->hooks, rule))
        dialects.emplace_back(rule.dialect());
  return dialects;
}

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
  SiteRules rules(settings.sites);
  std::vector<Name> dialects = dialectsWithNewRules(base.settings, settings);
  for (StepIndex step : trace.decisionSteps()) {
    if (step >= limit)
      break;
    if (trace.gist(step).reason < Reason::Unprofitable)
      continue;
    const Decision &decision = *trace.decision(step);
    if (decision.advice &&
        changesAdvice(rules.find(trace.sites(), decision.site),
                      *decision.advice))
      // The always-inline pass, which has no rounds, picks calls well ahead.
      return decision.advice->stock == Reason::AlwaysInline &&
                     trace.step(step).round == 0
                 ? 0
                 : step;
    if (decision.advice)
      continue;
    bool wasProfitable = decision.reason != Reason::Unprofitable;
    if (rules.isProfitable(settings, trace.sites(), decision) !=
            wasProfitable ||
        llvm::any_of(dialects,
                     [&](Name name) { return asked(decision, name); }))
      return step;
  }
  return limit;
}

} // namespace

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
