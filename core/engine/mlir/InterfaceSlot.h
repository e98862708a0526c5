// Reaches where a dialect keeps its inliner interface. MLIR has no public way
// to replace one, and replacing it is the only way to see the hooks' answers.

#pragma once

#include "mlir/IR/DialectInterface.h"

#include <memory>

namespace inlinescope {

/// Null where the dialect has no inliner interface. Fill it before the dialect
/// is used again.
std::unique_ptr<mlir::DialectInterface> &inlinerSlot(mlir::Dialect &dialect);

} // namespace inlinescope
