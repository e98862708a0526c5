// Prints one function, and tells which op is on which line.

#pragma once

#include "core/trace/IrText.h"
#include "core/trace/Settings.h"

#include "mlir/IR/AsmState.h"

namespace inlinescope {

class Printer {
public:
  /// `step` inlined the call at `location` into `caller`.
  void noteInlining(FunctionId caller, mlir::Location location, StepIndex step);

  /// `op` is the function's; null prints nothing.
  IrText print(FunctionId function, mlir::Operation *op,
               const Settings &settings);
  /// In the function's latest print, or `none`. `op` may be gone by now.
  uint32_t lineOf(FunctionId function, mlir::Operation *op) const;

private:
  /// `none` where several inlined calls of a function share one location.
  llvm::DenseMap<std::pair<FunctionId, mlir::Location>, StepIndex> inlinedAt;
  llvm::DenseMap<FunctionId, mlir::AsmState::LocationMap> positions;
};

} // namespace inlinescope
