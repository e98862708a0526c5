#include "core/engine/mlir/SiteTracker.h"

#include "core/engine/mlir/Locations.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;

namespace inlinescope {
namespace {

SymbolRefAttr symbolOf(CallOpInterface call) {
  return dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee());
}

Name targetName(SymbolRefAttr symbol) {
  if (!symbol)
    return {};
  std::string name = symbol.getRootReference().str();
  for (FlatSymbolRefAttr nested : symbol.getNestedReferences())
    name += "::" + nested.getValue().str();
  return Name(name);
}

} // namespace

SiteTracker::SiteTracker(Operation *root, const Functions &functions,
                         Outline &outline)
    : functions(functions) {
  ledger.nameFunctions(outline.functions);
  root->walk<WalkOrder::PreOrder>([&](CallOpInterface call) {
    follow(call, ledger.addOriginal(describe(call), outline));
  });
}

FunctionId SiteTracker::calleeOf(CallOpInterface call) {
  return functions.idOf(call.resolveCallableInTable(&symbolTables));
}

SiteTracker::Fingerprint SiteTracker::fingerprintOf(CallOpInterface call) {
  // A symbol always names the same callee, but a value can turn out to be one.
  SymbolRefAttr symbol = symbolOf(call);
  return {call->getName(), call.getLoc(), symbol,
          symbol ? none : calleeOf(call)};
}

Site SiteTracker::describe(CallOpInterface call) {
  return {.caller = functions.around(call),
          .callee = calleeOf(call),
          .op = nameOf(call),
          .target = targetName(symbolOf(call)),
          .location = sourceOf(call.getLoc())};
}

SiteId SiteTracker::follow(CallOpInterface call, SiteId id) {
  entries.push_back({call, fingerprintOf(call)});
  return ids[call] = id;
}

SiteId SiteTracker::addCreated(CallOpInterface call) {
  return follow(call, ledger.addCreated(describe(call)));
}

void SiteTracker::addCopy(CallOpInterface call, SiteId parent, SiteId origin) {
  Site site = table()[origin];
  site.caller = functions.around(call);
  if (!symbolOf(call))
    site.callee = calleeOf(call);
  follow(call, ledger.addCopy(site, parent, origin));
}

SiteId SiteTracker::siteOf(CallOpInterface call) {
  SiteId id = ids.lookup_or(call, none);
  if (id != none && (symbolOf(call) || calleeOf(call) == table()[id].callee))
    return id;
  if (id != none)
    remove(id);
  return addCreated(call);
}

void SiteTracker::remove(SiteId id) {
  if (Operation *op = std::exchange(entries[id].op, nullptr)) {
    ids.erase(op);
    ledger.remove(id);
  }
}

void SiteTracker::reconcile(FunctionId function) {
  // The calls that still have their address and their fingerprint.
  llvm::SmallDenseSet<SiteId, 16> kept;
  SmallVector<CallOpInterface> strangers;
  functions.op(function)->walk<WalkOrder::PreOrder>([&](CallOpInterface call) {
    SiteId id = ids.lookup_or(call, none);
    if (id != none && entries[id].fingerprint == fingerprintOf(call))
      kept.insert(id);
    else
      strangers.push_back(call);
  });

  // A pass that rebuilds a call may or may not get the old address back, and a
  // site's name must not depend on that. So the rebuilt call keeps its site.
  llvm::MapVector<Fingerprint, SmallVector<SiteId, 1>> missing;
  for (SiteId id : llvm::reverse(ledger.sitesIn(function))) {
    if (entries[id].op && !kept.contains(id)) {
      missing[entries[id].fingerprint].push_back(id);
      ids.erase(std::exchange(entries[id].op, nullptr));
    }
  }
  for (CallOpInterface call : strangers) {
    auto *match = missing.find(fingerprintOf(call));
    if (match == missing.end() || match->second.empty()) {
      addCreated(call);
      continue;
    }
    SiteId id = match->second.pop_back_val();
    entries[id].op = call;
    ids[call] = id;
  }
  for (auto &[fingerprint, gone] : missing)
    for (SiteId id : gone)
      ledger.remove(id);
  llvm::erase_if(ledger.sitesIn(function),
                 [&](SiteId id) { return !entries[id].op; });
}

} // namespace inlinescope
