#include "core/browse/Places.h"

namespace inlinescope {

Places::Place::Place(const Trace &trace, StepIndex step)
    : step(step), round(trace.step(step).round) {
  if (const Decision *decision = trace.decision(step))
    site = trace.sites().key(decision->site);
}

StepIndex Places::Place::in(const Trace &trace) const {
  SiteId id = site ? trace.findSite(*site) : none;
  StepIndex index = id == none ? none : trace.life(id).lastDecision;
  if (index == none)
    return std::min(step, trace.size() - 1);
  while (trace.step(index).round > round &&
         trace.previousDecision(index) != none)
    index = trace.previousDecision(index);
  return index;
}

void Places::leave(const Trace &trace, StepIndex step) {
  if (step >= trace.size())
    return;
  behind.emplace_back(trace, step);
  ahead.clear();
}

bool Places::canGo(Direction direction) const {
  return !(direction == Direction::Forward ? ahead : behind).empty();
}

StepIndex Places::go(Direction direction, const Trace &trace, StepIndex step) {
  if (!canGo(direction) || step >= trace.size())
    return none;
  bool forward = direction == Direction::Forward;
  std::vector<Place> &source = forward ? ahead : behind;
  (forward ? behind : ahead).emplace_back(trace, step);
  StepIndex target = source.back().in(trace);
  source.pop_back();
  return target;
}

} // namespace inlinescope
