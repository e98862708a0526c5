// Prints one LLVM function, with where each instruction came from.

#pragma once

#include "core/trace/IrText.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class DILocation;
class Function;
class Instruction;
} // namespace llvm

namespace inlinescope {

class FunctionPrinter {
public:
  void noteInlining(FunctionId caller, const llvm::DILocation *call,
                    StepIndex step);

  /// `function` may be null.
  IrText print(FunctionId id, const llvm::Function *function);
  /// In the latest print of its function, or `none`.
  uint32_t lineOf(const llvm::Instruction *instruction) const {
    return lines.lookup_or(instruction, none);
  }

private:
  StepIndex stepThatInlined(FunctionId caller,
                            const llvm::DILocation *call) const;

  /// By caller and the call's place; `none` where two calls share one.
  llvm::DenseMap<std::pair<FunctionId, uint64_t>, StepIndex> inlinings;
  llvm::DenseMap<const llvm::Instruction *, uint32_t> lines;
};

/// `line` without the reference to its debug location, which means nothing
/// apart from the module.
std::string withoutDebugReference(llvm::StringRef line);

} // namespace inlinescope
