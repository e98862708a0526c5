#include "core/export/RemarksExport.h"

#include "core/trace/Explanation.h"

#include "llvm/Remarks/Remark.h"
#include "llvm/Remarks/RemarkSerializer.h"
#include "llvm/Support/StringSaver.h"

namespace inlinescope {
namespace {

using llvm::StringRef;
using llvm::remarks::Remark;

/// LLVM's own name, where it has such a remark.
StringRef remarkName(Reason reason) {
  switch (reason) {
  case Reason::Inlined:
    return "Inlined";
  case Reason::AlwaysInline:
    return "AlwaysInline";
  case Reason::TooCostly:
    return "TooCostly";
  case Reason::NeverInline:
    return "NeverInline";
  case Reason::Deferred:
    return "IncreaseCostInOtherContexts";
  case Reason::Declaration:
    return "NoDefinition";
  default:
    return "NotInlined";
  }
}

std::optional<llvm::remarks::RemarkLocation>
remarkLocation(const SourceLocation &location) {
  if (!location.known())
    return std::nullopt;
  return {{location.file.view(), location.line, location.column}};
}

class RemarkBuilder {
public:
  RemarkBuilder(const Run &run, const Explainer &explainer, StepIndex step) {
    const Decision &decision = *run.trace.decision(step);
    const Site &site = run.trace.sites()[decision.site];
    const Function &caller = run.trace.function(site.caller);
    remark.RemarkType = decision.inlined() ? llvm::remarks::Type::Passed
                                           : llvm::remarks::Type::Missed;
    remark.PassName = "inline";
    remark.RemarkName = remarkName(decision.reason);
    remark.FunctionName = caller.name.view();
    remark.Loc = remarkLocation(site.location);

    add("String", "'");
    add("Callee", run.trace.calleeName(decision.site).view(),
        site.callee == none ? SourceLocation()
                            : run.trace.function(site.callee).location);
    add("String",
        decision.inlined() ? "' inlined into '" : "' not inlined into '");
    add("Caller", caller.name.view(), caller.location);
    add("String", "'");
    const std::optional<Advice> &advice = decision.advice;
    if (advice)
      addCost(*advice);
    if (!advice || advice->isSwitched() || decision.reason == Reason::Failed) {
      add("String", ": ");
      add("Reason", explainer.sentence(step));
    }
    if (advice && !advice->remarkSite.empty())
      add("String", " at callsite " + advice->remarkSite.str() + ";");
  }

  Remark remark;

private:
  void add(StringRef key, StringRef value,
           const SourceLocation &location = {}) {
    remark.Args.emplace_back(key, strings.save(value)).Loc =
        remarkLocation(location);
  }

  void addCost(const Advice &advice) {
    if (!advice.cost) {
      add("String", advice.stock == Reason::NeverInline
                        ? " with (cost=never): "
                        : " with (cost=always): ");
      return add("Reason", advice.words.view());
    }
    add("String", " with (cost=");
    add("Cost", std::to_string(advice.cost->cost));
    add("String", ", threshold=");
    add("Threshold", std::to_string(advice.cost->threshold));
    add("String", ")");
  }

  llvm::BumpPtrAllocator memory;
  llvm::StringSaver strings{memory};
};

} // namespace

std::string exportRemarks(const Run &run, llvm::ArrayRef<StepIndex> steps) {
  std::string yaml;
  llvm::raw_string_ostream stream(yaml);
  std::unique_ptr<llvm::remarks::RemarkSerializer> serializer =
      llvm::cantFail(llvm::remarks::createRemarkSerializer(
          llvm::remarks::Format::YAML, stream));
  Explainer explainer(run.trace, run.settings);
  for (StepIndex step : steps)
    serializer->emit(RemarkBuilder(run, explainer, step).remark);
  return yaml;
}

} // namespace inlinescope
