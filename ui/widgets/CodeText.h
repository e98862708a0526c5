// Draws one line of code in the fixed-width font.

#pragma once

#include "core/browse/Page.h"
#include "ui/widgets/Text.h"

namespace inlinescope {

float columnWidth();
float codeLineHeight();

/// Colours it by its syntax. `corner` is where column 0 is, in sight or not;
/// only what is within the clip rectangle costs time.
void drawCode(ImVec2 corner, llvm::StringRef line, Language language);

} // namespace inlinescope
