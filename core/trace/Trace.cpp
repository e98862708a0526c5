#include "core/trace/Trace.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace inlinescope {

Trace::Trace()
    : sharedOutline(std::make_shared<Outline>()), siteTable(sharedOutline) {}

bool Trace::isValid(const Site &site, size_t functions, size_t sites) {
  return site.caller < functions &&
         (site.callee == none || site.callee < functions) &&
         (!site.isCopy() || (site.parent < sites && site.origin < sites));
}

llvm::Error Trace::begin(Outline outline) {
  size_t functions = outline.functions.size();
  if (hasOutline ||
      !llvm::all_of(
          outline.sites,
          [&](const Site &site) { return isValid(site, functions, 0); }) ||
      !llvm::all_of(outline.references, [&](Reference reference) {
        return std::max(reference.user, reference.target) < functions;
      }))
    return userError("the engine sent an inconsistent outline");
  hasOutline = true;
  sharedOutline = std::make_shared<Outline>(std::move(outline));
  siteTable = SiteTable(sharedOutline);
  lives.resize(siteTable.size());
  turnIndex.setFunctionCount(functions);
  return llvm::Error::success();
}

bool Trace::isValid(const StepRecord &record) const {
  size_t functions = outline().functions.size() + record.newFunctions.size();
  size_t sites = siteTable.size();
  auto isSite = [&](SiteId id) { return id < sites; };
  auto isFunction = [&](FunctionId id) { return id < functions; };
  return llvm::all_of(record.newSites,
                      [&](const Site &site) {
                        return isValid(site, functions, sites++);
                      }) &&
         isFunction(record.step.function) &&
         record.decision.has_value() ==
             (record.step.kind == StepKind::Decision) &&
         (!record.decision || isSite(record.decision->site)) &&
         llvm::all_of(record.removedSites, isSite) &&
         llvm::all_of(record.members, isFunction) &&
         llvm::all_of(record.unused, isFunction) &&
         std::ranges::all_of(record.useChanges, isFunction,
                             &UseChange::function);
}

llvm::Error Trace::append(StepRecord &&record) {
  StepIndex index = size();
  if (!isValid(record))
    return userError("the engine sent an inconsistent step {0}", index);

  if (!record.newFunctions.empty()) {
    auto larger = std::make_shared<Outline>(outline());
    llvm::append_range(larger->functions, record.newFunctions);
    formerOutlines.emplace_back(index, std::exchange(sharedOutline, larger));
    siteTable.nameBy(sharedOutline);
    turnIndex.setFunctionCount(larger->functions.size());
  }
  for (const Site &site : record.newSites) {
    siteTable.add(site);
    lives.push_back({.born = index});
  }
  for (SiteId id : record.removedSites)
    lives[id].removed = std::min(lives[id].removed, index);

  for (UseChange change : record.useChanges)
    changes.add(change);

  Entry entry{.step = record.step,
              .changesSoFar = static_cast<uint32_t>(changes.size()),
              .workSoFar = llvm::SaturatingAdd<uint32_t>(work(0, index),
                                                         workOf(record.step))};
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
    decisions.add(std::move(*record.decision));
    decisionIndexes.push_back(index);
  } else if (record.step.kind == StepKind::Scc) {
    entry.detail = turnIndex.size();
  }
  entries.add(entry);
  turnIndex.note(record, index, movedCallee(index));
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
  result.entries = {entries, steps};
  result.changes = {changes, steps == 0 ? 0 : entries[steps - 1].changesSoFar};
  result.turnIndex = turnIndex.prefix(steps);

  result.lives.assign(lives.begin(), lives.begin() + sitesBefore(steps));
  result.siteTable = siteTable.prefix(result.lives.size());
  for (SiteLife &life : result.lives) {
    if (life.removed >= steps)
      life.removed = none;
    while (life.lastDecision != none && life.lastDecision >= steps)
      life.lastDecision = previousDecision(life.lastDecision);
  }

  result.decisionIndexes.assign(decisionIndexes.begin(),
                                llvm::lower_bound(decisionIndexes, steps));
  result.decisions = {decisions, result.decisionIndexes.size()};
  return result;
}

uint64_t Trace::work(StepIndex from, StepIndex to) const {
  auto before = [&](StepIndex index) {
    index = std::min(index, size());
    return index == 0 ? 0 : entries[index - 1].workSoFar;
  };
  return before(to) - before(std::min(from, to));
}

llvm::ArrayRef<FunctionId> Trace::members(StepIndex index) const {
  if (step(index).kind != StepKind::Scc)
    return {};
  return turnIndex.members(entries[index].detail);
}

SiteId Trace::sitesBefore(StepIndex index) const {
  auto end = llvm::partition_point(lives, [&](const SiteLife &life) {
    return life.born == none || life.born < index;
  });
  return end - lives.begin();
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
  return gist(index).inlined() || step(index).kind == StepKind::Simplify ||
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
