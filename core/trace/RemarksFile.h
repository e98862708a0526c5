// The value of `--replay-remarks` is a path, or, so that a saved session is
// self-contained, the file's text.

#pragma once

#include "llvm/Support/Error.h"

namespace inlinescope {

/// The text, which ends in a line break and so is a value for the flag too.
llvm::Expected<std::string> readRemarks(llvm::StringRef pathOrText);

} // namespace inlinescope
