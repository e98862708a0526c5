// Follows LLVM's pipeline from pass to pass.

#pragma once

#include "core/engine/llvm/AlwaysInlineWatcher.h"
#include "core/engine/llvm/WatchingAdvisor.h"

#include "llvm/IR/PassInstrumentation.h"

namespace inlinescope {

/// It must last as long as the pipeline runs.
class PassWatcher {
public:
  PassWatcher(TargetModule &module,
              llvm::PassInstrumentationCallbacks &callbacks,
              const AdvisorMeans &means);

private:
  void beforeModulePass(llvm::StringRef pass);
  void afterModulePass(const llvm::PreservedAnalyses &preserved);
  void beforeFunctionPass(llvm::StringRef pass, const llvm::Function &function);
  void afterFunctionPass();

  TargetModule &module;
  AdvisorMeans means;
  std::optional<AlwaysInlineWatcher> alwaysInline;
  /// A function's pipeline is one step, however many passes it has.
  unsigned functionPassDepth = 0;
  bool simplifying = false;
};

} // namespace inlinescope
