// The one way in which files are written.

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace inlinescope {

/// Replaces the file whole or leaves it as it was; "-" is standard output. The
/// error names the path.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef contents);

} // namespace inlinescope
