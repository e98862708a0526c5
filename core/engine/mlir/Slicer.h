// Cuts a module down to a `Slice`, for a fork that needs no more.

#pragma once

#include "core/engine/mlir/Diagnostics.h"
#include "core/trace/Messages.h"

#include "mlir/IR/Operation.h"

namespace inlinescope {

/// What is cut away stays here, since freeing it would cost more than the
/// slice.
class Slicer {
public:
  /// Keeps all that is no function. A function that is referred to, and is not
  /// in the slice, becomes a declaration.
  std::optional<Problem> cut(mlir::Operation *root, const Slice &slice);

private:
  mlir::Region leftovers;
};

} // namespace inlinescope
