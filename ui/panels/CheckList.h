// A decision's checks, in the inliner's order.

#pragma once

#include "core/trace/Explanation.h"
#include "ui/Workbench.h"

namespace inlinescope {

/// While the user goes through them one by one, it stops at the current one.
void drawCheckList(Workbench &bench, llvm::ArrayRef<Check> checks);

} // namespace inlinescope
