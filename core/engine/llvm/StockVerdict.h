// Finds the grounds for the default advisor's verdict, which keeps its own to
// itself. LLVM's cost analysis runs once more, to its end, as it does for
// `opt -pass-remarks-missed=inline`.

#pragma once

#include "core/trace/Advice.h"

#include "llvm/Analysis/InlineCost.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace inlinescope {

class StockVerdict {
public:
  explicit StockVerdict(llvm::PassBuilder &builder);

  /// Call with what each new advisor was given.
  void follow(llvm::FunctionAnalysisManager &pipelineAnalyses,
              const llvm::InlineParams &newParameters) {
    pipeline = &pipelineAnalyses;
    parameters = newParameters;
  }

  /// Fills in `advice` for a call that the default advisor has just judged.
  void account(llvm::CallBase &call, bool recommended, Advice &advice);
  /// Unset for an always or a never.
  std::optional<int> fullCost(llvm::CallBase &call);

  /// Analyses whose use the pipeline does not notice.
  llvm::FunctionAnalysisManager &scratchAnalyses() { return scratch; }

private:
  llvm::InlineCost analyse(llvm::CallBase &call, bool inFull);

  llvm::FunctionAnalysisManager *pipeline = nullptr;
  llvm::InlineParams parameters;
  llvm::ModuleAnalysisManager noModuleAnalyses;
  llvm::FunctionAnalysisManager scratch;
};

/// Fills in the attributes and the remark's name for the call.
void describeCall(const llvm::CallBase &call, Advice &advice);
/// Fills in `advice` for a call that attributes oblige LLVM to inline.
void describeMandatoryCall(const llvm::CallBase &call, Adviser adviser,
                           Advice &advice);

} // namespace inlinescope
