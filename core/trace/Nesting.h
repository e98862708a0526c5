// Refuses text that would overflow the stack of a recursive parser.

#pragma once

#include "llvm/ADT/StringRef.h"

namespace inlinescope {

/// The engine's stack holds several times this many nested regions.
inline constexpr size_t deepestNesting = 1000;

/// The first bracket of MLIR or JSON that is nested too deeply, or null.
const char *findTooDeep(llvm::StringRef text);

} // namespace inlinescope
