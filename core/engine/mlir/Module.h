// One chunk of the input, parsed as `mlir-opt` parses it, or imported from
// LLVM IR.

#pragma once

#include "core/engine/mlir/Diagnostics.h"
#include "core/trace/Messages.h"
#include "core/trace/Settings.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/SourceMgr.h"

namespace inlinescope {

class Module {
public:
  explicit Module(const mlir::DialectRegistry &registry);

  /// As the `Backend` methods of these names.
  uint32_t split(const LoadRequest &input, const Settings &settings);
  std::optional<Problem> load(const Settings &settings);

  mlir::Operation *root() const { return op.get(); }
  mlir::MLIRContext &context() { return ownContext; }
  Diagnostics &diagnostics() { return errors; }

  /// As `mlir-opt` prints it. Set `verified` to spare the printer's own check.
  std::string print(const Settings &settings, bool verified);

private:
  std::optional<Problem> parse();
  void stubUnknownDialects();

  mlir::MLIRContext ownContext;
  std::shared_ptr<llvm::SourceMgr> sources =
      std::make_shared<llvm::SourceMgr>();
  Diagnostics errors;
  /// Null where the input is MLIR.
  const LoadRequest *llvmIr = nullptr;
  mlir::FallbackAsmResourceMap resources;
  mlir::OwningOpRef<mlir::Operation *> op;
};

mlir::OpPrintingFlags printingFlags(const Settings &settings);

/// Whether the dialect stands in for one that the engine does not know.
bool isStub(mlir::Dialect *dialect);

} // namespace inlinescope
