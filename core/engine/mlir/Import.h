// Reads LLVM IR into the llvm dialect, as `mlir-translate --import-llvm` does.

#pragma once

#include "core/engine/mlir/Diagnostics.h"
#include "core/trace/Messages.h"

#include "mlir/IR/OwningOpRef.h"

namespace inlinescope {

/// Sets `module`, unless there is a problem.
std::optional<Problem>
importLlvmIr(const LoadRequest &input, mlir::MLIRContext &context,
             Diagnostics &diagnostics,
             mlir::OwningOpRef<mlir::Operation *> &module);

} // namespace inlinescope
