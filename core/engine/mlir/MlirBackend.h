// Runs the real `mlir::Inliner`.

#pragma once

#include "core/engine/Backend.h"

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace inlinescope {

/// `registry` must outlive the backend.
std::unique_ptr<Backend> makeMlirBackend(const mlir::DialectRegistry &registry);

} // namespace inlinescope
