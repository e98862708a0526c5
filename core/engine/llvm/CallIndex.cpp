#include "core/engine/llvm/CallIndex.h"

#include "core/engine/llvm/DebugChain.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

namespace inlinescope {
namespace {

using llvm::CallBase;

struct Body {
  std::vector<CallBase *> calls;
  uint32_t instructions = 0;
};

Body read(llvm::Function &function) {
  Body body;
  for (llvm::Instruction &instruction : llvm::instructions(function)) {
    ++body.instructions;
    auto *call = llvm::dyn_cast<CallBase>(&instruction);
    if (call && !llvm::isa<llvm::IntrinsicInst>(call) && !call->isInlineAsm())
      body.calls.push_back(call);
  }
  return body;
}

/// Where the call is, but for the last `dropped` calls it was inlined through.
uint64_t placeOf(const CallBase &call, size_t dropped = 0) {
  auto chain = chainOf(call.getDebugLoc());
  return hashOf(
      llvm::ArrayRef(chain).drop_back(std::min(dropped, chain.size())));
}

} // namespace

bool canBeOffered(const CallBase &call) {
  const llvm::Function *callee = call.getCalledFunction();
  return callee && !callee->isDeclaration();
}

CallIndex::CallIndex(FunctionIndex &functions, Outline &outline,
                     SiteLedger &ledger)
    : functions(functions), ledger(ledger) {
  for (FunctionId id = 0; id < functions.size(); ++id) {
    Body body = read(*functions.function(id));
    for (bool offered : {true, false})
      for (CallBase *call : body.calls)
        if (canBeOffered(*call) == offered)
          bind(ledger.addOriginal(describe(id, *call), outline), *call);
    llvm::transform(body.calls, ledger.sitesIn(id).begin(),
                    [&](CallBase *call) { return siteOf(*call); });
  }
}

FunctionId CallIndex::calleeOf(const CallBase &call) {
  llvm::Function *callee = call.getCalledFunction();
  return callee ? functions.idOf(*callee) : none;
}

Site CallIndex::describe(FunctionId caller, const CallBase &call) {
  const auto *target =
      llvm::dyn_cast<llvm::GlobalValue>(call.getCalledOperand());
  return {.caller = caller,
          .callee = calleeOf(call),
          .op = Name(call.getOpcodeName()),
          .target = Name(target ? target->getName() : ""),
          .location = sourceOf(call.getDebugLoc())};
}

void CallIndex::bind(SiteId id, CallBase &call) {
  if (id == entries.size())
    entries.emplace_back();
  entries[id].handle = &call;
  entries[id].place = placeOf(call);
  byAddress[&call] = id;
}

SiteId CallIndex::siteOf(const CallBase &call) const {
  auto known = byAddress.find(&call);
  return known != byAddress.end() && entries[known->second].handle == &call
             ? known->second
             : none;
}

CallBase *CallIndex::call(SiteId id) const {
  return llvm::cast_if_present<CallBase>(
      static_cast<llvm::Value *>(entries[id].handle));
}

void CallIndex::match(std::vector<Suspect> &newcomers,
                      llvm::ArrayRef<Suspect> known, bool byCallee) {
  struct Group {
    llvm::SmallVector<Suspect *, 2> newcomers;
    llvm::SmallVector<SiteId, 2> sites;
  };
  llvm::DenseMap<std::pair<uint64_t, uint64_t>, Group> groups;
  auto keyOf = [&](const Suspect &suspect) {
    return std::pair<uint64_t, uint64_t>(suspect.place,
                                         byCallee ? suspect.callee : none);
  };
  for (Suspect &newcomer : newcomers)
    if (newcomer.site == none && (byCallee || newcomer.place != 0))
      groups[keyOf(newcomer)].newcomers.push_back(&newcomer);
  for (const Suspect &suspect : known)
    if (auto group = groups.find(keyOf(suspect));
        group != groups.end() && (byCallee || suspect.callee == none))
      group->second.sites.push_back(suspect.site);
  for (auto &[key, group] : groups)
    if (group.newcomers.size() == group.sites.size())
      for (auto [newcomer, site] : llvm::zip(group.newcomers, group.sites))
        newcomer->site = site;
}

std::vector<CallIndex::Suspect>
CallIndex::originsOf(const Inlining &inlining) const {
  std::vector<Suspect> origins;
  for (SiteId id : ledger.sitesIn(ledger.table()[inlining.site].callee))
    if (CallBase *origin = call(id))
      origins.push_back(
          {origin, ledger.table()[id].callee, placeOf(*origin), id});
  return origins;
}

void CallIndex::admit(FunctionId id, std::vector<Suspect> newcomers,
                      std::vector<SiteId> &missing,
                      std::optional<Inlining> inlining) {
  std::vector<Suspect> known;
  if (inlining)
    known = originsOf(*inlining);
  else
    for (SiteId site : missing)
      known.push_back(
          {nullptr, ledger.table()[site].callee, entries[site].place, site});
  match(newcomers, known, /*byCallee=*/true);
  // An argument can make the copy of an indirect call direct.
  if (inlining)
    match(newcomers, known, /*byCallee=*/false);

  for (const Suspect &newcomer : newcomers) {
    SiteId site = newcomer.site;
    if (site == none)
      site = ledger.addCreated(describe(id, *newcomer.call));
    else if (inlining)
      site = ledger.addCopy(describe(id, *newcomer.call), inlining->site, site);
    bind(site, *newcomer.call);
  }
  std::erase_if(missing, [&](SiteId site) { return call(site); });
}

void CallIndex::reread(FunctionId id, std::optional<Inlining> inlining) {
  Body body = read(*functions.function(id));
  functions.resize(id, body.instructions);

  std::vector<Suspect> newcomers;
  for (CallBase *found : body.calls) {
    FunctionId callee = calleeOf(*found);
    SiteId site = siteOf(*found);
    if (site != none && ledger.table()[site].caller == id &&
        ledger.table()[site].callee == callee)
      continue;
    // A call with another caller or callee is no longer the same call.
    if (site != none)
      entries[site].handle = nullptr;
    newcomers.push_back(
        {found, callee, placeOf(*found, inlining ? inlining->depth : 0)});
  }

  std::vector<SiteId> missing;
  for (SiteId site : ledger.sitesIn(id)) {
    if (call(site) && call(site)->getFunction() != functions.function(id))
      entries[site].handle = nullptr;
    if (!call(site))
      missing.push_back(site);
  }
  if (!newcomers.empty())
    admit(id, std::move(newcomers), missing, inlining);
  for (SiteId site : missing)
    ledger.remove(site);

  std::vector<SiteId> &sites = ledger.sitesIn(id);
  sites.resize(body.calls.size());
  llvm::transform(body.calls, sites.begin(),
                  [&](CallBase *found) { return siteOf(*found); });
}

void CallIndex::discard(FunctionId id) {
  functions.resize(id, 0);
  for (SiteId site : std::exchange(ledger.sitesIn(id), {})) {
    entries[site].handle = nullptr;
    ledger.remove(site);
  }
}

} // namespace inlinescope
