// Writes decisions as LLVM's YAML optimisation remarks, which opt-viewer,
// llvm-remarkutil and the replay advisor read.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// `steps` are decisions of `run`.
std::string exportRemarks(const Run &run, llvm::ArrayRef<StepIndex> steps);

} // namespace inlinescope
