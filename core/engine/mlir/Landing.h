// Finds the ops that an inlining added, in time proportional to their number.

#pragma once

#include "mlir/IR/Operation.h"

namespace inlinescope {

class Landing {
public:
  /// Notes the call's surroundings, before the inliner touches them.
  Landing(mlir::Operation *call, mlir::Operation *function);

  /// Once the inlining is complete: the outermost new ops where the call was,
  /// and those that a dialect hoisted to the start of a region around it.
  llvm::SmallVector<mlir::Operation *> inPlace() const;
  llvm::SmallVector<mlir::Operation *> hoisted() const;

private:
  mlir::Block *block;
  mlir::Block *nextBlock;
  mlir::Operation *previous;
  mlir::Operation *next;
  /// What was the first op of each region around the call.
  llvm::SmallVector<mlir::Operation *, 4> heads;
};

} // namespace inlinescope
