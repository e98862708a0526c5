// Turns MLIR's errors into problems that the session can show.

#pragma once

#include "core/trace/Outcome.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/raw_ostream.h"

namespace inlinescope {

/// Keeps the first error. Warnings and remarks go to standard error, as they do
/// in `mlir-opt`.
class Diagnostics {
public:
  Diagnostics(mlir::MLIRContext &context, llvm::SourceMgr &sources);

  /// The first error since the last call. With `scope`, it also names the op
  /// inside it that the error is about.
  Problem takeError(mlir::Operation *scope = nullptr);

  /// Runs the verifier, and checks the symbols that `op` uses.
  std::optional<Problem> verify(mlir::Operation *op);

  /// The op that the latest problem named, or null.
  mlir::Operation *opAtFault() const { return faultyOp; }

private:
  class Renderer : public mlir::SourceMgrDiagnosticHandler {
  public:
    using SourceMgrDiagnosticHandler::emitDiagnostic;
    using SourceMgrDiagnosticHandler::SourceMgrDiagnosticHandler;
  };

  void handle(mlir::Diagnostic &diagnostic);

  std::string rendered;
  llvm::raw_string_ostream stream{rendered};
  Renderer renderer;
  mlir::ScopedDiagnosticHandler handler;
  std::optional<Problem> error;
  mlir::LocationAttr errorLocation;
  mlir::Operation *faultyOp = nullptr;
};

} // namespace inlinescope
