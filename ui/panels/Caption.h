// The step at the cursor in one sentence, for an audience.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

void drawCaption(Workbench &bench, const Rect &area);

} // namespace inlinescope
