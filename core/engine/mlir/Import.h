// Reads LLVM IR into the llvm dialect, as `mlir-translate --import-llvm` does.

#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace inlinescope {

/// Takes text or bitcode. Returns null after an error, which `context` has
/// then heard of.
mlir::OwningOpRef<mlir::ModuleOp> importLlvmIr(llvm::MemoryBufferRef input,
                                               mlir::MLIRContext &context);

} // namespace inlinescope
