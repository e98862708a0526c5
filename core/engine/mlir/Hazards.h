// Spots inlinings that verify, and can still break the program.

#pragma once

#include "core/trace/Step.h"

#include "mlir/IR/Operation.h"

namespace inlinescope {

bool allocatesOnStack(mlir::Operation *op);

/// The arguments are as `Landing` gives them. At most one hazard of each kind.
std::vector<Hazard> findHazards(llvm::ArrayRef<mlir::Operation *> inPlace,
                                llvm::ArrayRef<mlir::Operation *> hoisted,
                                bool callWasInLoop);

/// For a value that a dialect passed to the callee in place of an argument.
std::optional<Hazard> findSharedCopy(mlir::Operation *call,
                                     mlir::Value replacement,
                                     mlir::DictionaryAttr argumentAttributes);

} // namespace inlinescope
