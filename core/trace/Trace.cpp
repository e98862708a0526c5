#include "core/trace/Trace.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

Trace::Trace()
    : sharedOutline(std::make_shared<Outline>()), siteTable(sharedOutline) {}

bool Trace::isValid(const Site &site, size_t functions, size_t sites) {
  return site.caller < functions &&
         (site.callee == none || site.callee < functions) &&
         (!site.isCopy() || (site.parent < sites && site.origin < sites));
}

llvm::Error Trace::begin(Outline outline) {
  if (hasOutline || !llvm::all_of(outline.sites, [&](const Site &site) {
        return isValid(site, outline.functions.size(), 0);
      }))
    return userError("the engine sent an inconsistent outline");
  hasOutline = true;
  sharedOutline = std::make_shared<Outline>(std::move(outline));
  siteTable = SiteTable(sharedOutline);
  lives.resize(siteTable.size());
  return llvm::Error::success();
}

bool Trace::isValid(const StepRecord &record) const {
  size_t functions = outline().functions.size() + record.newFunctions.size();
  size_t sites = siteTable.size();
  auto isSite = [&](SiteId id) { return id < sites; };
  return llvm::all_of(record.newSites,
                      [&](const Site &site) {
                        return isValid(site, functions, sites++);
                      }) &&
         record.step.function < functions &&
         record.decision.has_value() ==
             (record.step.kind == StepKind::Decision) &&
         (!record.decision || isSite(record.decision->site)) &&
         llvm::all_of(record.removedSites, isSite) &&
         llvm::all_of(
             record.members, [&](FunctionId id) { return id < functions; });
}

llvm::Error Trace::append(StepRecord record) {
  StepIndex index = size();
  if (!isValid(record))
    return userError("the engine sent an inconsistent step {0}", index);

  if (!record.newFunctions.empty()) {
    auto larger = std::make_shared<Outline>(outline());
    llvm::append_range(larger->functions, record.newFunctions);
    formerOutlines.emplace_back(index, std::exchange(sharedOutline, larger));
    siteTable.nameBy(sharedOutline);
  }
  for (const Site &site : record.newSites) {
    siteTable.add(site);
    lives.push_back({.born = index});
  }
  for (SiteId id : record.removedSites)
    lives[id].removed = std::min(lives[id].removed, index);

  Entry entry{record.step};
  if (record.decision) {
    const Decision &made = *record.decision;
    const Objection &fault = made.fault;
    entry.gist = {made.site, siteTable[made.site].callee, made.reason,
                  !fault.op.empty() || !fault.dialect.empty() ||
                      !fault.cause.empty(),
                  made.inlined() && !made.wouldBeCloned};
    entry.detail = decisions.size();
    entry.previousDecision =
        std::exchange(lives[record.decision->site].lastDecision, index);
    decisions.push_back(
        std::make_shared<const Decision>(std::move(*record.decision)));
    decisionIndexes.push_back(index);
  } else if (record.step.kind == StepKind::Scc) {
    entry.detail = sccs.size();
    sccs.push_back(std::move(record.members));
  }
  entries.push_back(entry);
  return llvm::Error::success();
}

Trace Trace::prefix(StepIndex steps) const {
  Trace result;
  result.hasOutline = hasOutline;
  auto outgrown = llvm::partition_point(
      formerOutlines, [&](const auto &former) { return former.first < steps; });
  result.formerOutlines.assign(formerOutlines.begin(), outgrown);
  result.sharedOutline =
      outgrown == formerOutlines.end() ? sharedOutline : outgrown->second;
  result.entries.assign(entries.begin(), entries.begin() + steps);

  auto livesEnd = llvm::partition_point(lives, [&](const SiteLife &life) {
    return life.born == none || life.born < steps;
  });
  result.lives.assign(lives.begin(), livesEnd);
  result.siteTable = siteTable.prefix(result.lives.size());
  for (SiteLife &life : result.lives) {
    if (life.removed >= steps)
      life.removed = none;
    while (life.lastDecision != none && life.lastDecision >= steps)
      life.lastDecision = previousDecision(life.lastDecision);
  }

  result.decisionIndexes.assign(decisionIndexes.begin(),
                                llvm::lower_bound(decisionIndexes, steps));
  result.decisions.assign(decisions.begin(),
                          decisions.begin() + result.decisionIndexes.size());
  auto sccCount = llvm::count_if(result.entries, [](const Entry &entry) {
    return entry.step.kind == StepKind::Scc;
  });
  result.sccs.assign(sccs.begin(), sccs.begin() + sccCount);
  return result;
}

const Decision *Trace::decision(StepIndex index) const {
  if (index >= size() || step(index).kind != StepKind::Decision)
    return nullptr;
  return decisions[entries[index].detail].get();
}

llvm::ArrayRef<FunctionId> Trace::members(StepIndex index) const {
  if (step(index).kind != StepKind::Scc)
    return {};
  return sccs[entries[index].detail];
}

bool Trace::wasInlined(SiteId id) const {
  return gist(lives[id].lastDecision).inlined();
}

Name Trace::calleeName(SiteId id) const {
  const Site &site = siteTable[id];
  return site.callee == none ? site.target : function(site.callee).name;
}

SiteId Trace::findSite(SiteKey key) const {
  for (SiteId id = 0; id < siteTable.size(); ++id)
    if (siteTable.key(id) == key)
      return id;
  return none;
}

bool Trace::changesIr(StepIndex index) const {
  if (const Decision *made = decision(index))
    return made->inlined();
  return step(index).kind == StepKind::Simplify ||
         step(index).kind == StepKind::Erase;
}

FunctionId Trace::movedCallee(StepIndex index) const {
  Gist made = gist(index);
  return made.moved ? made.callee : none;
}

std::vector<uint32_t> Trace::functionOpsAfter(StepIndex index) const {
  std::vector<uint32_t> ops;
  ops.reserve(outline().functions.size());
  for (const Function &function : outline().functions)
    ops.push_back(function.ops);
  for (StepIndex i = 0; i < size() && i <= index; ++i) {
    ops[step(i).function] = step(i).functionOps;
    if (FunctionId moved = movedCallee(i); moved != none)
      ops[moved] = 0;
  }
  return ops;
}

uint32_t Trace::moduleOps() const {
  return entries.empty() ? outline().ops : entries.back().step.moduleOps;
}

} // namespace inlinescope
