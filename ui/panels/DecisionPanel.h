// The step at the cursor: what happened, why, and what would change it.

#pragma once

#include "ui/Commands.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

void drawDecisionPanel(Workbench &bench, Commands &commands, Rect area);

} // namespace inlinescope
