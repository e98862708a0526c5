#include "core/browse/Digest.h"

#include "core/browse/Overview.h"
#include "core/session/SideBySide.h"

namespace inlinescope {

static constexpr size_t finestTimeline = 8192;
static constexpr size_t sourcesListed = 6;

Digest::Digest(RunRef shown, RunRef other)
    : run(std::move(shown)), baseline(std::move(other)),
      isBaseline(run->id == baseline->id),
      hasOtherInliner(baseline->trace.begun() &&
                      useDifferentInliners(*run, *baseline)),
      wantsInlineAll(run->done() && inlinescope::wantsInlineAll(*run)),
      notices(inlinescope::notices(*run)), inlined(inlinedCount(run->trace)),
      kept(keptCalls(*run)),
      comparison(isBaseline ? Comparison() : compare(*baseline, *run)),
      functionOps(run->trace.functionOpsAfter()), hooks(run->trace),
      timeline(
          sliceTimeline(run->trace, finestTimeline, comparison.changedSteps)),
      graph(std::make_shared<CallGraph>()) {
  if (run->done())
    growthSources = inlinescope::growthSources(run->trace, sourcesListed);
  graph->update(run->trace);
}

} // namespace inlinescope
