#include "core/browse/HookTally.h"

namespace inlinescope {

HookTally::HookTally(const Trace &trace) {
  for (StepIndex step : trace.decisionSteps()) {
    const Decision &decision = *trace.decision(step);
    if (decision.reason < Reason::CallHook || decision.reason > Reason::OpHook)
      continue;
    for (Name target : {decision.fault.dialect, decision.fault.op})
      ++counts[{target.view().data(), decision.reason}];
  }
}

} // namespace inlinescope
