// Runs the real `mlir::Inliner`.

#pragma once

#include "core/engine/Backend.h"
#include "core/engine/mlir/Extensions.h"

namespace inlinescope {

/// Both must outlive the backend.
std::unique_ptr<Backend> makeMlirBackend(const mlir::DialectRegistry &registry,
                                         Extensions &extensions);

} // namespace inlinescope
