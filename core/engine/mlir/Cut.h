// Removes parts of a module, for `reduce` to try.

#pragma once

#include "core/engine/mlir/Module.h"

namespace inlinescope {

/// Leaves the module in any state.
CutReply cutModule(Module &module, const CutTask &task);

} // namespace inlinescope
