// Finds the installed fonts and loads them into ImGui.

#pragma once

#include "ui/widgets/Theme.h"

#include "llvm/ADT/ArrayRef.h"

namespace inlinescope {

/// Fills `typefaces`, which is by `Font`, at the theme's scale.
llvm::Error loadFonts(llvm::MutableArrayRef<Typeface> typefaces);

} // namespace inlinescope
