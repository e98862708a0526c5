// The run's totals, and the progress of whatever is under way.

#pragma once

#include "ui/Commands.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

void drawStatusBar(Workbench &bench, Commands &commands, FileActions &files,
                   Rect area);

} // namespace inlinescope
