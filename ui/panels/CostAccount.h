// LLVM's cost against its threshold, and what went into both.

#pragma once

#include "ui/Workbench.h"

namespace inlinescope {

/// Nothing for a decision without advice.
void drawCostAccount(Workbench &bench, const Decision &decision);

} // namespace inlinescope
