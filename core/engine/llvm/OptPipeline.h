// LLVM's pass managers, set up as `opt` sets them up.

#pragma once

#include "core/engine/llvm/TargetModule.h"

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

namespace inlinescope {

class OptPipeline {
public:
  explicit OptPipeline(TargetModule &module);

  /// Refuses a pipeline that has no inliner, or one that cannot be watched.
  std::optional<Problem> parse(llvm::StringRef text);
  void run() { passes.run(module, modules); }

  llvm::PassBuilder &builder() { return passBuilder; }
  llvm::PassInstrumentationCallbacks &callbacks() { return instrumentation; }
  llvm::ModuleAnalysisManager &moduleAnalyses() { return modules; }

private:
  llvm::Module &module;
  llvm::PassInstrumentationCallbacks instrumentation;
  /// Among them is what makes passes leave `optnone` functions alone.
  llvm::StandardInstrumentations standard;
  llvm::PassBuilder passBuilder;
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager sccs;
  llvm::ModuleAnalysisManager modules;
  llvm::ModulePassManager passes;
};

} // namespace inlinescope
