// The clone callback `wrap`: keeps a parent at one block by putting the
// callee's blocks into an `scf.execute_region`.

#pragma once

#include "mlir/IR/Operation.h"

namespace inlinescope {

/// Call before the inliner starts.
void loadWrapDialects(mlir::MLIRContext &context);

/// The stock callback has just put the callee's blocks between `before` and
/// `after`. Leaves a single block there, which yields `resultTypes`.
void wrapInlinedBlocks(mlir::Block *before, mlir::Block *after,
                       mlir::TypeRange resultTypes, mlir::Location location);

} // namespace inlinescope
