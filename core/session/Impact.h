// What follows from flipping one call.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

struct Impact {
  /// In the run that is measured.
  SiteId site = none;
  /// The flip: keep a call that was inlined, force one that was not.
  SiteRule rule;
  /// Of the flipped run; the fields below hold once it is `Finished`.
  Status status = Status::Running;
  /// False where the call stays although it was forced.
  bool flipped = false;
  int64_t opsChange = 0;
  uint32_t otherDecisionsChanged = 0;
};

} // namespace inlinescope
