// The places that the user jumped from, for going back and forward.

#pragma once

#include "core/browse/Stepping.h"

namespace inlinescope {

/// A decision is remembered by its site, so that a replay does not move it.
class Places {
public:
  /// Call before a jump away from `step`.
  void leave(const Trace &trace, StepIndex step);
  bool canGo(Direction direction) const;
  /// The step to go to from `step`, or `none`.
  StepIndex go(Direction direction, const Trace &trace, StepIndex step);

private:
  struct Place {
    Place(const Trace &trace, StepIndex step);
    StepIndex in(const Trace &trace) const;

    StepIndex step;
    uint32_t round;
    std::optional<SiteKey> site;
  };

  std::vector<Place> behind;
  std::vector<Place> ahead;
};

} // namespace inlinescope
