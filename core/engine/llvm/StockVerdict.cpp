#include "core/engine/llvm/StockVerdict.h"

#include "core/engine/llvm/ReplayRemarks.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Passes/PassBuilder.h"

namespace inlinescope {

using llvm::Attribute;
using llvm::CallBase;

StockVerdict::StockVerdict(llvm::PassBuilder &builder) {
  scratch.registerPass([] { return llvm::PassInstrumentationAnalysis(); });
  scratch.registerPass([&] {
    return llvm::ModuleAnalysisManagerFunctionProxy(noModuleAnalyses);
  });
  builder.registerFunctionAnalyses(scratch);
}

llvm::InlineCost StockVerdict::analyse(CallBase &call, bool inFull) {
  // To compute an analysis for the pipeline early could change its output,
  // unless the analysis holds nothing about the function's body.
  auto assumptions = [&](llvm::Function &function) -> llvm::AssumptionCache & {
    return scratch.getResult<llvm::AssumptionAnalysis>(function);
  };
  auto frequencies =
      [&](llvm::Function &function) -> llvm::BlockFrequencyInfo & {
    auto *seen =
        pipeline->getCachedResult<llvm::BlockFrequencyAnalysis>(function);
    return seen ? *seen
                : scratch.getResult<llvm::BlockFrequencyAnalysis>(function);
  };
  auto libraries = [&](llvm::Function &function) -> llvm::TargetLibraryInfo & {
    return pipeline->getResult<llvm::TargetLibraryAnalysis>(function);
  };
  llvm::ProfileSummaryInfo *profile =
      pipeline
          ->getResult<llvm::ModuleAnalysisManagerFunctionProxy>(
              *call.getCaller())
          .getCachedResult<llvm::ProfileSummaryAnalysis>(*call.getModule());

  llvm::InlineParams chosen = parameters;
  if (inFull)
    chosen.ComputeFullInlineCost = true;
  llvm::InlineCost cost = llvm::getInlineCost(
      call, chosen,
      pipeline->getResult<llvm::TargetIRAnalysis>(*call.getCalledFunction()),
      assumptions, libraries, frequencies, profile);
  scratch.clear();
  return cost;
}

std::optional<int> StockVerdict::fullCost(CallBase &call) {
  if (!pipeline)
    return std::nullopt;
  llvm::InlineCost cost = analyse(call, /*inFull=*/true);
  return cost.isVariable() ? std::optional(cost.getCost()) : std::nullopt;
}

void StockVerdict::account(CallBase &call, bool recommended, Advice &advice) {
  describeCall(call, advice);
  llvm::InlineCost cost = analyse(call, /*inFull=*/true);
  bool stoppedEarly = false;
  if (static_cast<bool>(cost) != recommended) {
    cost = analyse(call, /*inFull=*/false);
    stoppedEarly = static_cast<bool>(cost) == recommended;
  }

  if (static_cast<bool>(cost) != recommended)
    // Deferral alone comes between the analysis and the advice.
    advice.stock = cost.isVariable() && !recommended &&
                           parameters.EnableDeferral.value_or(false)
                       ? Reason::Deferred
                       : Reason::Unexplained;
  else if (cost.isVariable())
    advice.stock = recommended ? Reason::Inlined : Reason::TooCostly;
  else
    advice.stock = recommended ? Reason::AlwaysInline : Reason::NeverInline;

  if (!cost.isVariable()) {
    advice.words = Name(cost.getReason());
    return;
  }
  advice.cost = {
      cost.getCost(),
      cost.getThreshold(),
      parameters.DefaultThreshold,
      cost.getStaticBonusApplied(),
      llvm::getCallsiteCost(pipeline->getResult<llvm::TargetIRAnalysis>(
                                *call.getCalledFunction()),
                            call, call.getDataLayout()),
      stoppedEarly};
}

void describeCall(const CallBase &call, Advice &advice) {
  auto note = [&](llvm::StringRef holder, llvm::AttributeList attributes,
                  std::initializer_list<Attribute::AttrKind> kinds) {
    for (Attribute::AttrKind kind : kinds)
      if (attributes.hasFnAttr(kind))
        advice.attributes.emplace_back(
            (holder + " " + Attribute::getNameFromAttrKind(kind)).str());
  };
  note("call", call.getAttributes(),
       {Attribute::AlwaysInline, Attribute::NoInline, Attribute::Cold});
  note("callee", call.getCalledFunction()->getAttributes(),
       {Attribute::AlwaysInline, Attribute::NoInline, Attribute::InlineHint,
        Attribute::Cold, Attribute::OptimizeNone});
  note("caller", call.getCaller()->getAttributes(),
       {Attribute::OptimizeForSize, Attribute::MinSize,
        Attribute::OptimizeNone});
  advice.remarkSite = Name(remarkSiteOf(call));
}

void describeMandatoryCall(const CallBase &call, Adviser adviser,
                           Advice &advice) {
  describeCall(call, advice);
  advice.adviser = adviser;
  advice.recommended = true;
  advice.stock = Reason::AlwaysInline;
  advice.words = Name("always inline attribute");
}

} // namespace inlinescope
