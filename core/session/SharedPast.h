// Tells how far a run with new settings would repeat an old one.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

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
