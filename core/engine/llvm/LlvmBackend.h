// Runs LLVM's real pass pipeline, and watches its inliners.

#pragma once

#include "core/engine/Backend.h"

namespace inlinescope {

std::unique_ptr<Backend> makeLlvmBackend();

} // namespace inlinescope
