// What the window shows while nothing is open.

#pragma once

#include "core/browse/Folder.h"
#include "ui/dialogs/FileActions.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

void drawStartScreen(Workbench &bench, FileActions &files,
                     llvm::ArrayRef<Sample> samples, Rect area);

} // namespace inlinescope
