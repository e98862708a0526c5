// Numbers a run's sites, and keeps what has changed for the next step to tell.

#pragma once

#include "core/trace/SiteTable.h"

namespace inlinescope {

class SiteLedger {
public:
  /// Call again whenever there are more functions.
  void nameFunctions(const std::vector<Function> &functions);

  const SiteTable &table() const { return sites; }

  /// A call of the input, which gets the next number in its caller and goes
  /// into `outline`. All of these come first.
  SiteId addOriginal(Site site, Outline &outline);
  /// A call that a pass made.
  SiteId addCreated(Site site);
  SiteId addCopy(Site site, SiteId parent, SiteId origin);
  void remove(SiteId id) { removed.push_back(id); }

  /// The sites of a function, oldest first. Removed ones stay until the
  /// tracker erases them.
  std::vector<SiteId> &sitesIn(FunctionId id) { return byFunction[id].sites; }

  bool hasNews() const { return reported < sites.size() || !removed.empty(); }
  /// Moves the changes since the last time into `record`.
  void report(StepRecord &record);

private:
  struct FunctionSites {
    std::vector<SiteId> sites;
    uint32_t created = 0;
  };

  SiteId add(const Site &site);

  SiteTable sites;
  std::vector<FunctionSites> byFunction;
  size_t reported = 0;
  std::vector<SiteId> removed;
};

} // namespace inlinescope
