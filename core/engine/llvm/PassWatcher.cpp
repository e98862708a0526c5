#include "core/engine/llvm/PassWatcher.h"

#include "llvm/Analysis/ReplayInlineAdvisor.h"

namespace inlinescope {

using llvm::StringRef;

PassWatcher::PassWatcher(TargetModule &module,
                         llvm::PassInstrumentationCallbacks &callbacks,
                         const AdvisorMeans &means)
    : module(module), means(means) {
  installWatchingAdvisor(this->means);
  callbacks.registerBeforeNonSkippedPassCallback([this](StringRef pass,
                                                        const llvm::Any &unit) {
    if (const auto *function = llvm::any_cast<const llvm::Function *>(&unit))
      beforeFunctionPass(pass, **function);
    else if (llvm::any_cast<const llvm::Module *>(&unit))
      beforeModulePass(pass);
  });
  callbacks.registerAfterPassCallback(
      [this](StringRef, const llvm::Any &unit,
             const llvm::PreservedAnalyses &preserved) {
        if (llvm::any_cast<const llvm::Function *>(&unit))
          afterFunctionPass();
        else if (llvm::any_cast<const llvm::Module *>(&unit))
          afterModulePass(preserved);
      });
}

void PassWatcher::beforeModulePass(StringRef pass) {
  if (pass == "AlwaysInlinerPass")
    alwaysInline.emplace(module, means.chronicle);
  if (pass != "ModuleToPostOrderCGSCCPassAdaptor")
    return;
  // An inliner that finds no advisor makes a default one, not the plugin's.
  auto &advisor =
      means.analyses.getResult<llvm::InlineAdvisorAnalysis>(module.ir());
  if (!advisor.getAdvisor())
    advisor.tryCreate(
        llvm::getInlineParams(), llvm::InliningAdvisorMode::Default, {},
        {llvm::ThinOrFullLTOPhase::None, llvm::InlinePass::CGSCCInliner});
}

void PassWatcher::afterModulePass(const llvm::PreservedAnalyses &preserved) {
  if (alwaysInline)
    alwaysInline->finish();
  alwaysInline.reset();
  if (means.chronicle.started() && !preserved.areAllPreserved())
    means.chronicle.catchUpWithModule();
}

void PassWatcher::beforeFunctionPass(StringRef pass,
                                     const llvm::Function &function) {
  if (functionPassDepth++ > 0)
    return;
  simplifying = means.chronicle.started() &&
                !pass.starts_with("RequireAnalysisPass") &&
                !pass.starts_with("InvalidateAnalysisPass");
  if (simplifying)
    // Instrumentation is handed as constant what the pass is about to change.
    means.chronicle.beginSimplification(const_cast<llvm::Function &>(function));
}

void PassWatcher::afterFunctionPass() {
  if (--functionPassDepth == 0 && simplifying)
    means.chronicle.endSimplification();
}

} // namespace inlinescope
