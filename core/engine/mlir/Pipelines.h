// The pass pipelines that the settings spell.

#pragma once

#include "core/engine/mlir/Module.h"

#include "mlir/Pass/PassManager.h"

namespace inlinescope {

/// Runs `--pre-pipeline` on the module.
std::optional<Problem> runPrePipeline(Module &module, const Settings &settings);

/// What simplifies each kind of function: its own pipeline, or the default.
class Simplifiers {
public:
  /// Builds the pipelines of all the kinds of function that `root` has, so
  /// that a mistake in one is reported before the first step.
  std::optional<Problem> prepare(mlir::Operation *root,
                                 const Settings &settings);

  /// Null where the function is not simplified.
  mlir::OpPassManager *find(mlir::Operation *function);

private:
  llvm::StringMap<mlir::OpPassManager> pipelines;
};

} // namespace inlinescope
