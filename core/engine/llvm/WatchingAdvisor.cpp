#include "core/engine/llvm/WatchingAdvisor.h"

#include "llvm/IR/Module.h"

namespace inlinescope {
namespace {

using llvm::CallBase;
using llvm::InlineAdvice;

/// Ends the decision when the inliner records its outcome, which it passes on.
class WatchedAdvice final : public InlineAdvice {
public:
  WatchedAdvice(llvm::InlineAdvisor *advisor, CallBase &call,
                llvm::OptimizationRemarkEmitter &remarks, bool recommended,
                std::unique_ptr<InlineAdvice> given, Chronicle &chronicle)
      : InlineAdvice(advisor, call, remarks, recommended),
        given(std::move(given)), chronicle(chronicle) {}

private:
  /// Advice against inlining is not prepared to hear of an attempt.
  template <typename Record>
  void passOn(Record record) {
    if (given->isInliningRecommended())
      record();
    else
      given->recordUnattemptedInlining();
  }

  void recordInliningImpl() override {
    passOn([&] { given->recordInlining(); });
    chronicle.endDecision(AdviceOutcome::Inlined);
  }
  void recordInliningWithCalleeDeletedImpl() override {
    passOn([&] { given->recordInliningWithCalleeDeleted(); });
    chronicle.endDecision(AdviceOutcome::InlinedAndCalleeDeleted);
  }
  void
  recordUnsuccessfulInliningImpl(const llvm::InlineResult &result) override {
    passOn([&] { given->recordUnsuccessfulInlining(result); });
    chronicle.endDecision(AdviceOutcome::Unsuccessful,
                          result.getFailureReason());
  }
  void recordUnattemptedInliningImpl() override {
    given->recordUnattemptedInlining();
    chronicle.endDecision(AdviceOutcome::Unattempted);
  }

  std::unique_ptr<InlineAdvice> given;
  Chronicle &chronicle;
};

llvm::InlineParams withSwitches(llvm::InlineParams parameters,
                                const Settings &settings) {
  // The other thresholds reach the parameters through LLVM's own options.
  if (settings.optSizeThreshold)
    parameters.OptSizeThreshold = settings.optSizeThreshold;
  if (settings.minSizeThreshold)
    parameters.OptMinSizeThreshold = settings.minSizeThreshold;
  if (settings.recursiveCalls)
    parameters.AllowRecursiveCall = true;
  return parameters;
}

class WatchingAdvisor final : public llvm::InlineAdvisor {
public:
  WatchingAdvisor(llvm::Module &module, llvm::FunctionAnalysisManager &analyses,
                  const llvm::InlineParams &parameters,
                  llvm::InlineContext context, const AdvisorMeans &means)
      : InlineAdvisor(module, analyses, context), chronicle(means.chronicle),
        verdicts(means.verdicts), stock(module, analyses, parameters, context) {
    verdicts.follow(analyses, parameters);
    llvm::StringRef chosen = chronicle.settings().advisor;
    if (chosen == "always") {
      adviser = Adviser::Always;
    } else if (chosen == "never") {
      adviser = Adviser::Never;
    } else if (chosen == "replay") {
      adviser = Adviser::Replay;
      other = means.replay.makeAdvisor(module, analyses, context);
    } else if (chosen == "release") {
      adviser = Adviser::Release;
      other = llvm::getReleaseModeAdvisor(
          module, means.analyses,
          [this](CallBase &call) { return stockRecommends(call); });
    }
  }

  void onPassEntry(llvm::LazyCallGraph::SCC *scc) override {
    llvm::SmallVector<llvm::Function *> members;
    if (scc)
      for (llvm::LazyCallGraph::Node &node : *scc)
        members.push_back(&node.getFunction());
    chronicle.enterInliner(members);
    inCharge().onPassEntry(scc);
  }

  void onPassExit(llvm::LazyCallGraph::SCC *scc) override {
    inCharge().onPassExit(scc);
    chronicle.leaveInliner();
  }

private:
  InlineAdvisor &inCharge() { return other ? *other : stock; }

  bool stockRecommends(CallBase &call) {
    std::unique_ptr<InlineAdvice> advice = stock.getAdvice(call);
    advice->recordUnattemptedInlining();
    return advice->isInliningRecommended();
  }

  std::unique_ptr<InlineAdvice> getAdviceImpl(CallBase &call) override {
    Advice &advice = chronicle.beginDecision(call);
    std::unique_ptr<InlineAdvice> given = inCharge().getAdvice(call);
    advice.recommended = given->isInliningRecommended();
    verdicts.account(call, other ? stockRecommends(call) : advice.recommended,
                     advice);
    advice.adviser = adviser;
    if (adviser == Adviser::Always)
      advice.recommended = advice.stock != Reason::NeverInline;
    if (adviser == Adviser::Never)
      advice.recommended = advice.stock == Reason::AlwaysInline;
    return watch(call, advice, std::move(given));
  }

  std::unique_ptr<InlineAdvice> getMandatoryAdvice(CallBase &call,
                                                   bool mandatory) override {
    if (!mandatory) {
      chronicle.passOver(call);
      return inCharge().getAdvice(call, /*MandatoryOnly=*/true);
    }
    Advice &advice = chronicle.beginDecision(call);
    describeMandatoryCall(call, Adviser::Mandatory, advice);
    return watch(call, advice,
                 inCharge().getAdvice(call, /*MandatoryOnly=*/true));
  }

  std::unique_ptr<InlineAdvice> watch(CallBase &call, Advice &advice,
                                      std::unique_ptr<InlineAdvice> given) {
    // A rule that agrees leaves no mark, so that two runs share their
    // decisions for as long as their IR is the same.
    const SiteRule *rule = chronicle.ruleFor(call);
    if (rule && rule->inlineIt != advice.recommended) {
      advice.adviser = Adviser::SiteRule;
      advice.recommended = rule->inlineIt;
    }
    return std::make_unique<WatchedAdvice>(this, call, getCallerORE(call),
                                           advice.recommended, std::move(given),
                                           chronicle);
  }

  Chronicle &chronicle;
  StockVerdict &verdicts;
  llvm::DefaultInlineAdvisor stock;
  /// One of LLVM's, where it is chosen instead.
  std::unique_ptr<InlineAdvisor> other;
  Adviser adviser = Adviser::Default;
};

} // namespace

void installWatchingAdvisor(const AdvisorMeans &means) {
  // LLVM takes a bare function, and a process executes one run.
  static const AdvisorMeans *installed = nullptr;
  installed = &means;
  means.analyses.registerPass([] {
    return llvm::PluginInlineAdvisorAnalysis(
        [](llvm::Module &module, llvm::FunctionAnalysisManager &analyses,
           llvm::InlineParams parameters,
           llvm::InlineContext context) -> llvm::InlineAdvisor * {
          return new WatchingAdvisor(
              module, analyses,
              withSwitches(parameters, installed->chronicle.settings()),
              context, *installed);
        });
  });
}

std::vector<Offer> offeredAdvisors(llvm::ModuleAnalysisManager &analyses) {
  llvm::LLVMContext context;
  llvm::Module empty("probe", context);
  bool hasModel = llvm::getReleaseModeAdvisor(empty, analyses, [](CallBase &) {
                    return false;
                  }) != nullptr;
  analyses.clear();
  if (!hasModel)
    return {};
  return {{"--advisor", "release", "The trained model built into this LLVM"}};
}

} // namespace inlinescope
