// A step, described so that its counterpart can be found in another run.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

class Anchor {
public:
  /// Stands for step `index` of any run; with `none`, for its first decision.
  explicit Anchor(StepIndex index = none) : index(index) {}
  Anchor(const Trace &trace, StepIndex step);

  /// The counterpart in `run`, or the nearest thing once the run is done. Unset
  /// until then. Call it with the same run as that grows.
  std::optional<StepIndex> find(const Run &run);
  /// Makes ready for another run.
  void restart() {
    searched = passed = 0;
    found.reset();
  }

private:
  bool matches(const Trace &trace, StepIndex step);
  StepIndex nearest(const Trace &trace) const;

  StepIndex index;
  std::optional<Step> original;
  Name function;
  /// The site, then the calls whose inlining made it, innermost first.
  std::vector<SiteKey> sites;
  /// How often the site had been met before.
  uint32_t meetings = 0;
  uint32_t passed = 0;
  StepIndex searched = 0;
  std::optional<StepIndex> found;
};

} // namespace inlinescope
