// One chunk of the input, parsed as `mlir-opt` parses it.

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

  /// Parses and verifies. `input` must outlive the module.
  std::optional<Problem> load(const LoadRequest &input,
                              const Settings &settings);

  mlir::Operation *root() const { return op.get(); }
  uint32_t chunks() const { return chunkCount; }
  Diagnostics &diagnostics() { return errors; }

  /// As `mlir-opt` prints it. Set `verified` to spare the printer's own check.
  std::string print(const Settings &settings, bool verified);

private:
  std::optional<Problem> selectChunk(const LoadRequest &input,
                                     const Settings &settings);
  void stubUnknownDialects();

  mlir::MLIRContext context;
  std::shared_ptr<llvm::SourceMgr> sources =
      std::make_shared<llvm::SourceMgr>();
  Diagnostics errors;
  mlir::FallbackAsmResourceMap resources;
  mlir::OwningOpRef<mlir::Operation *> op;
  uint32_t chunkCount = 0;
};

mlir::OpPrintingFlags printingFlags(const Settings &settings);

/// Whether the dialect stands in for one that the engine does not know.
bool isStub(mlir::Dialect *dialect);

} // namespace inlinescope
