// The sheet of shortcuts.

#pragma once

#include "ui/Commands.h"

namespace inlinescope {

void drawHelpSheet(Commands &commands);

} // namespace inlinescope
