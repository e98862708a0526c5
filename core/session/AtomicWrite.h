// The one way in which files are written.

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace inlinescope {

/// Replaces the file whole or leaves it as it was; "-" is standard output. The
/// error names the path.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef contents);

/// An error if `output` is the file `input`, under any name.
llvm::Error refuseToOverwrite(llvm::StringRef output, llvm::StringRef input);

} // namespace inlinescope
