#include "core/session/Donor.h"

#include "core/session/SlicePlan.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

Donor::Donor(RunRef run, const Outline &whole, const Settings &settings)
    : recorded(std::move(run)), trace(recorded->trace), whole(whole),
      change(recorded->settings, settings), past(trace.outline()),
      firstRemoved(trace.size(), none), nextRemoved(trace.sites().size()) {
  const std::vector<Function> &functions = trace.outline().functions;
  llvm::DenseMap<llvm::StringRef, FunctionId> byName(functions.size());
  for (auto [id, function] : llvm::enumerate(functions))
    byName[function.siteName.view()] = id;
  moduleIds.resize(functions.size());
  for (auto [id, function] : llvm::enumerate(whole.functions)) {
    runIds.push_back(byName.lookup_or(function.siteName.view(), none));
    if (runIds.back() != none)
      moduleIds[runIds.back()] = id;
  }
  for (SiteId site = 0; site < nextRemoved.size(); ++site)
    if (StepIndex step = trace.life(site).removed; step != none)
      nextRemoved[site] = std::exchange(firstRemoved[step], site);
}

bool Donor::hasUses(FunctionId id, int32_t count, const Ledger &present) const {
  const Standing &standing = present[inModule(id)];
  return standing.isErasable && standing.uses + usesInTurn.lookup(id) == count;
}

void Donor::countUses(StepIndex step) {
  for (UseChange use : trace.useChanges(step))
    usesInTurn[use.function] += use.change;
}

CostFacts Donor::factsFor(StepIndex step, const Ledger &present) const {
  CostFacts facts = trace.decision(step)->cost;
  FunctionId callee = trace.gist(step).callee;
  facts.calleeOps += present[inModule(callee)].ops - past[callee].ops;
  facts.inputOps = whole.ops;
  return facts;
}

std::optional<Misfit> Donor::checkDecision(StepIndex step,
                                           const Ledger &present) const {
  FunctionId callee = trace.gist(step).callee;
  const Decision &decision = *trace.decision(step);
  // A slice may have met a function that it holds only as a declaration.
  if (!foundCallee(decision))
    return callee != none && trace.function(callee).hasBody !=
                                 whole.functions[inModule(callee)].hasBody
               ? std::optional(Misfit{.lacking = inModule(callee)})
               : std::nullopt;

  const Standing &then = past[callee];
  const Standing &now = present[inModule(callee)];
  Reliance reliance = relianceOf(decision);
  if (reliance == Reliance::BlockCount &&
      then.severalBlocks != now.severalBlocks)
    return Misfit{};
  if (reliance == Reliance::Everything) {
    if (then.history != now.history)
      return Misfit{};
    if (hasUses(callee, 1, present) == decision.wouldBeCloned)
      return Misfit{inModule(callee), decision.wouldBeCloned};
  }
  if (change.alters(trace.sites(), decision, factsFor(step, present)))
    return Misfit{};
  return std::nullopt;
}

std::optional<Misfit> Donor::check(TurnId turn, const Ledger &present) {
  const Turns &turns = trace.turns();
  past.advance(trace, turns.begin(turn));
  usesInTurn.clear();
  for (StepIndex step = turns.begin(turn); step < turns.end(turn); ++step) {
    if (trace.decision(step))
      if (std::optional<Misfit> misfit = checkDecision(step, present))
        return misfit;
    countUses(step);
    if (!endsSimplification(trace, step))
      continue;
    for (FunctionId member : turns.members(turn)) {
      StepIndex doomed = turns.life(member).doomed;
      if (doomed >= step && hasUses(member, 0, present) != (doomed == step))
        return Misfit{inModule(member), doomed != step};
    }
  }
  return std::nullopt;
}

llvm::Error Donor::give(TurnId turn, const Ledger &present, Trace &whatIf,
                        llvm::DenseMap<SiteKey, SiteId> &sites) {
  auto siteFor = [&](SiteId id) {
    return id == none ? none : sites.lookup_or(trace.sites().key(id), none);
  };
  const Turns &turns = trace.turns();
  StepIndex begin = turns.begin(turn);
  // A turn's first step changes no size.
  uint32_t opsElsewhere = whatIf.moduleOps() - trace.step(begin).moduleOps;
  SiteId newSite = trace.sitesBefore(begin);
  usesInTurn.clear();
  for (StepIndex step = begin; step < turns.end(turn); ++step) {
    StepRecord record{trace.step(step)};
    record.step.function = inModule(record.step.function);
    record.step.moduleOps += opsElsewhere;

    for (; newSite < trace.sites().size() && trace.life(newSite).born == step;
         ++newSite) {
      sites[trace.sites().key(newSite)] =
          whatIf.sites().size() + record.newSites.size();
      Site &site = record.newSites.emplace_back(trace.sites()[newSite]);
      site.caller = inModule(site.caller);
      site.callee = inModule(site.callee);
      site.parent = siteFor(site.parent);
      site.origin = siteFor(site.origin);
    }
    for (SiteId id = firstRemoved[step]; id != none; id = nextRemoved[id])
      record.removedSites.push_back(siteFor(id));

    for (FunctionId member : trace.members(step))
      record.members.push_back(inModule(member));
    if (endsSimplification(trace, step))
      for (FunctionId member : turns.members(turn))
        if (turns.life(member).doomed == step)
          record.unused.push_back(inModule(member));

    if (const Decision *made = trace.decision(step)) {
      Decision &decision = record.decision.emplace(*made);
      decision.site = siteFor(made->site);
      if (foundCallee(decision)) {
        decision.cost = factsFor(step, present);
        decision.cost.moduleOps += opsElsewhere;
        decision.wouldBeCloned = !hasUses(trace.gist(step).callee, 1, present);
      }
    }

    countUses(step);
    for (UseChange use : trace.useChanges(step))
      record.useChanges.push_back({inModule(use.function), use.change});
    if (llvm::Error error = whatIf.append(std::move(record)))
      return error;
  }
  return llvm::Error::success();
}

} // namespace inlinescope
