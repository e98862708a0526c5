#include "core/session/Anchor.h"

namespace inlinescope {

Anchor::Anchor(const Trace &trace, StepIndex step) : index(step) {
  if (step >= trace.size())
    return;
  original = trace.step(step);
  function = trace.function(original->function).siteName;
  const Decision *decision = trace.decision(step);
  if (!decision)
    return;
  constexpr size_t mostAncestors = 16;
  for (SiteId site = decision->site;
       site != none && sites.size() < mostAncestors;
       site = trace.sites()[site].parent)
    sites.push_back(trace.sites().key(site));
  while ((step = trace.previousDecision(step)) != none)
    ++meetings;
}

bool Anchor::matches(const Trace &trace, StepIndex step) {
  Gist gist = trace.gist(step);
  if (!original)
    return index == none ? gist.site != none : step == index;
  if (!sites.empty())
    return gist.site != none && trace.sites().key(gist.site) == sites.front() &&
           (gist.inlined() || passed++ == meetings);
  const Step &candidate = trace.step(step);
  return candidate.kind == original->kind &&
         candidate.round == original->round &&
         trace.function(candidate.function).siteName == function;
}

StepIndex Anchor::nearest(const Trace &trace) const {
  for (SiteKey key : sites)
    if (SiteId site = trace.findSite(key);
        site != none && trace.life(site).lastDecision != none)
      return trace.life(site).lastDecision;
  for (StepIndex step = 0; original && step < trace.size(); ++step)
    if (trace.function(trace.step(step).function).siteName == function)
      return step;
  return trace.size() == 0
             ? none
             : std::min(index == none ? 0 : index, trace.size() - 1);
}

std::optional<StepIndex> Anchor::find(const Run &run) {
  for (; !found && searched < run.trace.size(); ++searched)
    if (matches(run.trace, searched))
      found = searched;
  if (!found && run.done())
    found = nearest(run.trace);
  return found;
}

} // namespace inlinescope
