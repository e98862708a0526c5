// What takes a pass over a whole run to find out.

#pragma once

#include "core/browse/HookTally.h"
#include "core/browse/Timeline.h"
#include "core/graph/CallGraph.h"
#include "core/session/Comparison.h"
#include "core/session/Diagnosis.h"

namespace inlinescope {

struct Digest {
  Digest() = default;
  /// Neither run may grow meanwhile.
  Digest(RunRef run, RunRef baseline);

  bool changed(StepIndex step) const {
    return step < comparison.changedSteps.size() &&
           comparison.changedSteps[step];
  }

  /// The runs as they were; those in the session may have grown since.
  RunRef run;
  RunRef baseline;
  bool isBaseline = true;
  /// The baseline is of the other inliner, so no decision corresponds.
  bool hasOtherInliner = false;
  bool wantsInlineAll = false;
  std::vector<std::string> notices;
  size_t inlined = 0;
  std::vector<StepIndex> kept;
  /// Empty where the run is the baseline.
  Comparison comparison;
  /// By function, after the last step.
  std::vector<uint32_t> functionOps;
  /// Once the run is done.
  std::vector<GrowthSource> growthSources;
  HookTally hooks;
  /// Finer than any screen.
  std::vector<TimeSlice> timeline;
  /// Its reader may `update` it with the run's later steps.
  std::shared_ptr<CallGraph> graph;
};

} // namespace inlinescope
