// Tells how far a run with new settings would repeat an old one.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// Tells which of the decisions made with some settings others would alter.
class SettingsChange {
public:
  /// `after` must outlive it.
  SettingsChange(const Settings &before, const Settings &after);

  /// `facts` are those that the inliner would now have.
  bool alters(const SiteTable &sites, const Decision &decision,
              const CostFacts &facts) const;

private:
  const Settings &after;
  SiteRules rules;
  /// The dialects for which the two have different hook rules.
  std::vector<Name> dialects;
};

/// How many of `base`'s first `limit` steps a run with `settings` is sure to
/// repeat exactly. Unset where it does not even parse the input in the same
/// way.
std::optional<StepIndex> sharedSteps(const Run &base, const Settings &settings,
                                     StepIndex limit = none);

/// Whether any setting with this reach differs.
bool differ(const Settings &a, const Settings &b, Reach reach);

/// `settings` with every switch of the inliner at stock.
Settings withStockSwitches(const Settings &settings);

} // namespace inlinescope
