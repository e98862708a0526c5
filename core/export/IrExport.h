// The IR at a step, as a file.

#pragma once

#include "core/session/Replayer.h"

namespace inlinescope {

/// The function, or the module for `none`, after `step`, or at the end for
/// `none`. It waits for `replayer`, which must be of the run's input.
llvm::Expected<std::string> exportIr(Replayer &replayer, const RunRef &run,
                                     StepIndex step, FunctionId function);

} // namespace inlinescope
