#include "core/engine/mlir/MlirBackend.h"

#include "core/engine/Offers.h"
#include "core/engine/mlir/Cut.h"
#include "core/engine/mlir/Pipelines.h"
#include "core/engine/mlir/Slicer.h"
#include "core/engine/mlir/Watcher.h"
#include "core/engine/mlir/Wrap.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// The inliner can run pipelines only from inside a pass.
class HostPass final : public PassWrapper<HostPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HostPass)

  explicit HostPass(std::function<void(HostPass &)> body)
      : body(std::move(body)) {}

  void runOnOperation() override {
    body(*this);
    // This keeps the pass manager from verifying. The watcher does, to learn
    // which op is at fault.
    markAllAnalysesPreserved();
  }

  using Pass::getAnalysisManager;
  using Pass::runPipeline;

private:
  std::function<void(HostPass &)> body;
};

/// The inliner has no callback between its last call and the erasure of dead
/// functions, after which the last steps could not be read off the IR. So the
/// call graph gets one more node, which comes last and is "simplified". Its
/// function has the module for a parent without being among the module's ops.
class LastNode {
public:
  LastNode(Operation *root, CallGraph &graph) : outside(root) {
    root->getContext()->loadDialect<func::FuncDialect>();
    auto builder = OpBuilder::atBlockEnd(&outside.emplaceBlock());
    function = func::FuncOp::create(builder, root->getLoc(), "last",
                                    builder.getFunctionType({}, {}));
    node = graph.getOrAddNode(&function.getBody(), /*parentNode=*/nullptr);
  }

  func::FuncOp function;
  CallGraphNode *node;

private:
  Region outside;
};

class MlirBackend final : public Backend {
public:
  MlirBackend(const DialectRegistry &registry, Extensions &extensions)
      : extensions(extensions), module(registry) {}

  uint32_t split(const LoadRequest &input, const Settings &settings) override {
    return module.split(input, settings);
  }

  std::optional<Problem> load(const Settings &settings) override {
    if (std::optional<Problem> problem =
            extensions.load(module.context(), module.diagnostics()))
      return problem;
    return module.load(settings);
  }

  std::optional<Problem> slice(const Slice &part) override {
    precedents.renumber(part.functions);
    return slicer.cut(module.root(), part);
  }

  Outcome run(Recorder &recorder) override {
    const Settings &settings = recorder.settings();
    std::optional<Problem> problem =
        checkChoices(settings, InlinerKind::Mlir, extensions.offers());
    if (!problem)
      problem = runPrePipeline(module, settings);
    if (!problem)
      problem = simplifiers.prepare(module.root(), settings);
    if (problem)
      return {Status::BadInput, std::move(*problem)};
    if (settings.wraps())
      loadWrapDialects(module.context());

    bool inlined = false;
    PassManager manager(module.root()->getName());
    manager.enableVerifier(!settings.onlyCanonicalizes());
    manager.addPass(std::make_unique<HostPass>([&](HostPass &pass) {
      inlined = succeeded(runInliner(pass, recorder));
    }));
    if (failed(manager.run(module.root())))
      return {Status::PassFailed, module.diagnostics().takeError()};
    Outcome outcome = watcher->conclude(inlined);
    verified = outcome.status == Status::Finished;
    return outcome;
  }

  void settingsChanged() override { watcher->settingsChanged(); }

  const SiteTable &sites() const override { return watcher->siteTable(); }

  IrText print(FunctionId function, const Settings &settings) override {
    if (function == none || !watcher)
      return {none, module.print(settings, verified)};
    return watcher->print(function, settings);
  }

  std::optional<Problem> verify(FunctionId function) override {
    return watcher->verify(function);
  }
  Marks marks() override { return watcher->marks(); }
  Blockers askBlockers() override { return watcher->askBlockers(); }
  CutReply cut(const CutTask &task) override { return cutModule(module, task); }

private:
  LogicalResult runInliner(HostPass &pass, Recorder &recorder) {
    const Settings &settings = recorder.settings();
    // With an empty default, the inliner calls back for every function that it
    // would simplify, and we choose the pipeline.
    config.setDefaultPipeline([](OpPassManager &) {});
    config.setMaxInliningIterations(settings.maxIterations);
    config.setCanHandleMultipleBlocks(settings.multiBlock);
    const CloneStrategy *own = extensions.chosenClone(settings);
    using Cloning = Attempt::Cloning;
    Cloning cloning = own                ? Cloning::Own
                      : settings.wraps() ? Cloning::Wrap
                                         : Cloning::Stock;
    config.setCloneCallback(
        [this, cloning, copy = own ? own->callback : config.getCloneCallback()](
            OpBuilder &builder, Region *body, Block *before, Block *after,
            IRMapping &mapping, bool cloned) {
          watcher->attempt().clone(
              [&] { copy(builder, body, before, after, mapping, cloned); },
              before, after, mapping, cloned, cloning);
        });

    graph.emplace(module.root());
    LastNode last(module.root(), *graph);
    watcher.emplace(module, *graph, last.node, config, extensions, precedents,
                    recorder);
    auto simplify = [&](Pass &, OpPassManager &, Operation *function) {
      if (function == last.function) {
        watcher->beforeErasure();
        return success();
      }
      OpPassManager *pipeline = simplifiers.find(function);
      if (!pipeline)
        return watcher->simplify(function, nullptr);
      return watcher->simplify(
          function, [&] { return pass.runPipeline(*pipeline, function); });
    };
    return Inliner(module.root(), *graph, pass, pass.getAnalysisManager(),
                   simplify, config,
                   [&](const Inliner::ResolvedCall &call) {
                     return watcher->isProfitable(call);
                   })
        .doInlining();
  }

  Extensions &extensions;
  Module module;
  Slicer slicer;
  Simplifiers simplifiers;
  Precedents precedents;
  InlinerConfig config;
  std::optional<CallGraph> graph;
  std::optional<Watcher> watcher;
  bool verified = false;
};

} // namespace

std::unique_ptr<Backend> makeMlirBackend(const DialectRegistry &registry,
                                         Extensions &extensions) {
  return std::make_unique<MlirBackend>(registry, extensions);
}

} // namespace inlinescope
