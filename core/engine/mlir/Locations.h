// Reads MLIR's names and locations into the trace's terms.

#pragma once

#include "core/trace/Step.h"

#include "mlir/IR/Operation.h"

namespace inlinescope {

/// Strips names, fusions and opaque wrappers, down to a file position or a call
/// site; null where there is neither.
mlir::LocationAttr essenceOf(mlir::Location location);

/// Where the op was first written. Takes time in its depth of inlining, so do
/// not ask for every op at every step.
SourceLocation sourceOf(mlir::Location location);

inline Name nameOf(mlir::Operation *op) {
  return Name(op->getName().getStringRef());
}

/// An objection by `check` with `op` at fault.
inline Objection objectionAt(Reason check, mlir::Operation *op) {
  return {check, nameOf(op), sourceOf(op->getLoc())};
}

} // namespace inlinescope
