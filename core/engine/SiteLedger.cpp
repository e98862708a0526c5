#include "core/engine/SiteLedger.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

void SiteLedger::nameFunctions(const std::vector<Function> &functions) {
  sites.nameBy(std::make_shared<Outline>(Outline{.functions = functions}));
  byFunction.resize(functions.size());
}

SiteId SiteLedger::add(const Site &site) {
  return sitesIn(site.caller).emplace_back(sites.add(site));
}

SiteId SiteLedger::addOriginal(Site site, Outline &outline) {
  site.ordinal = sitesIn(site.caller).size() + 1;
  outline.sites.push_back(site);
  ++reported;
  return add(site);
}

SiteId SiteLedger::addCreated(Site site) {
  site.created = true;
  site.ordinal = ++byFunction[site.caller].created;
  return add(site);
}

SiteId SiteLedger::addCopy(Site site, SiteId parent, SiteId origin) {
  site.parent = parent;
  site.origin = origin;
  return add(site);
}

void SiteLedger::report(StepRecord &record) {
  for (; reported < sites.size(); ++reported)
    record.newSites.push_back(sites[reported]);
  llvm::append_range(record.removedSites, removed);
  removed.clear();
}

} // namespace inlinescope
