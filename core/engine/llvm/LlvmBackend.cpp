#include "core/engine/llvm/LlvmBackend.h"

#include "core/engine/Offers.h"
#include "core/engine/llvm/CostListing.h"
#include "core/engine/llvm/ModuleCut.h"
#include "core/engine/llvm/OptPipeline.h"
#include "core/engine/llvm/PassWatcher.h"

namespace inlinescope {
namespace {

class LlvmBackend final : public Backend {
public:
  uint32_t split(const LoadRequest &request, const Settings &) override {
    input = &request;
    return 1;
  }

  std::optional<Problem> load(const Settings &) override {
    if (!input->isLlvmIr)
      return Problem{.message = "--inliner: LLVM's inliner takes LLVM IR, C or "
                                "C++, and this input is MLIR",
                     .flag = "--inliner"};
    return module.load(*input);
  }

  Outcome run(Recorder &recorder) override {
    const Settings &settings = recorder.settings();
    pipeline = std::make_unique<OptPipeline>(module);
    std::vector<Offer> offers = offeredAdvisors(pipeline->moduleAnalyses());
    chronicle = std::make_unique<Chronicle>(module.ir(), recorder, offers);
    verdicts = std::make_unique<StockVerdict>(pipeline->builder());
    std::optional<Problem> problem =
        checkChoices(settings, InlinerKind::Llvm, offers);
    if (!problem)
      problem = pipeline->parse(settings.passes);
    if (!problem)
      problem = replay.prepare(settings);
    if (problem)
      return {Status::BadInput, std::move(*problem)};

    PassWatcher watcher(
        module, pipeline->callbacks(),
        {*chronicle, *verdicts, replay, pipeline->moduleAnalyses()});
    pipeline->run();
    Outcome outcome = chronicle->conclude();
    if (std::optional<Problem> error = module.takeError())
      return {Status::PassFailed, std::move(*error)};
    if (std::optional<Problem> damage = module.verify())
      return {Status::InvalidIr, std::move(*damage)};
    return outcome;
  }

  void settingsChanged() override { chronicle->settingsChanged(); }

  const SiteTable &sites() const override { return chronicle->sites(); }

  IrText print(FunctionId function, const Settings &) override {
    if (function == none || !chronicle)
      return {none, module.print()};
    return chronicle->print(function);
  }

  std::optional<Problem> verify(FunctionId id) override {
    const llvm::Function *function = chronicle->function(id);
    return function ? TargetModule::verify(*function) : std::nullopt;
  }

  Marks marks() override { return chronicle->marks(); }
  Blockers askBlockers() override { return {.hooksAsked = false}; }

  IrText printCosts() override {
    llvm::CallBase *call = chronicle->currentCall();
    return call ? listCosts(*call, *verdicts) : IrText();
  }

  CutReply cut(const CutTask &task) override { return cutModule(module, task); }

private:
  const LoadRequest *input = nullptr;
  TargetModule module;
  ReplayRemarks replay;
  std::unique_ptr<OptPipeline> pipeline;
  std::unique_ptr<Chronicle> chronicle;
  std::unique_ptr<StockVerdict> verdicts;
};

} // namespace

std::unique_ptr<Backend> makeLlvmBackend() {
  return std::make_unique<LlvmBackend>();
}

} // namespace inlinescope
