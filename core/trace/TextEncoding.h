// Reads text as editors save it.

#pragma once

#include "llvm/Support/Error.h"

namespace inlinescope {

/// Turns UTF-8 or UTF-16 with a byte order mark into UTF-8 without one, which
/// is all that LLVM's parsers take. `name` is for the error.
llvm::Error toPlainUtf8(std::string &text, llvm::StringRef name);

} // namespace inlinescope
