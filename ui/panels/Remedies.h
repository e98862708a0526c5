// What replays have shown about a decision: its fixes and its impact.

#pragma once

#include "ui/Workbench.h"

namespace inlinescope {

/// `decision` is the one at the cursor.
void drawRemedies(Workbench &bench, const Decision &decision);

} // namespace inlinescope
