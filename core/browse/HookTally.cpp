#include "core/browse/HookTally.h"

namespace inlinescope {

HookTally::HookTally(const Trace &trace) {
  for (StepIndex step : trace.decisionSteps()) {
    if (Reason reason = trace.gist(step).reason;
        reason < Reason::CallHook || reason > Reason::OpHook)
      continue;
    const Decision &decision = *trace.decision(step);
    for (Name target : {decision.fault.dialect, decision.fault.op})
      ++counts[{target.view().data(), decision.reason}];
  }
}

} // namespace inlinescope
