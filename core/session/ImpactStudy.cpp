#include "core/session/ImpactStudy.h"

#include "core/session/Comparison.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

SiteRule flippingRule(const Trace &trace, SiteId site) {
  return {trace.sites().name(site), !trace.wasInlined(site)};
}

std::vector<SiteId> costliestSites(const Trace &trace, size_t limit) {
  std::vector<std::pair<int32_t, StepIndex>> inlinings;
  for (StepIndex step : trace.decisionSteps())
    if (trace.decision(step)->inlined())
      inlinings.emplace_back(-trace.step(step).opsAdded, step);
  llvm::sort(inlinings);
  std::vector<SiteId> sites;
  for (auto [ops, step] : llvm::ArrayRef(inlinings).take_front(limit))
    sites.push_back(trace.decision(step)->site);
  return sites;
}

ImpactStudy::ImpactStudy(Replayer &replayer, RunRef run,
                         llvm::ArrayRef<SiteId> sites, size_t jobs)
    : replayer(replayer), run(std::move(run)), jobs(jobs) {
  for (SiteId site : sites)
    results.push_back({site, flippingRule(this->run->trace, site)});
  advance();
}

void ImpactStudy::advance() {
  running.remove_if([&](const Flip &flip) {
    RunRef flipped = flip.recording.run();
    if (flipped->done())
      measure(results[flip.index], *flipped);
    return flipped->done();
  });
  for (; started < results.size() && running.size() < jobs; ++started) {
    Settings settings = run->settings;
    settings.set(results[started].rule);
    running.emplace_back(started, replayer, std::move(settings), run);
  }
}

void ImpactStudy::measure(Impact &impact, const Run &flipped) const {
  impact.status = flipped.outcome.status;
  if (!flipped.finished())
    return;
  const Trace &trace = flipped.trace;
  SiteId twin = trace.findSite(run->trace.sites().key(impact.site));
  impact.flipped =
      twin != none && trace.wasInlined(twin) == impact.rule.inlineIt;
  impact.opsChange = int64_t{trace.moduleOps()} - run->trace.moduleOps();
  impact.otherDecisionsChanged = llvm::count_if(
      compare(*run, flipped).decisions, [&](const ChangedDecision &change) {
        return change.after != none
                   ? trace.decision(change.after)->site != twin
                   : run->trace.decision(change.before)->site != impact.site;
      });
}

} // namespace inlinescope
