// Generated IR has lines of megabytes, which would bury a message.

#pragma once

#include "llvm/ADT/StringRef.h"

namespace inlinescope {

/// A compiler's diagnostic, with each overlong line cut short.
std::string clipLines(llvm::StringRef text);

} // namespace inlinescope
