#include "core/engine/mlir/Pipelines.h"

#include "core/trace/PipelineText.h"
#include "core/trace/Wording.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// `report` is the pipeline parser's: a message, the text and a caret.
Problem pipelineProblem(StringRef flag, StringRef report) {
  auto [first, rest] = report.trim().split('\n');
  size_t start = first.find("error: ");
  std::string message = phrase(
      "{0}: {1}", flag,
      start == StringRef::npos ? first : first.substr(start).split(' ').second);
  std::string rendered =
      rest.empty() ? "" : phrase("error: {0}\n{1}\n", message, rest);
  return {.message = message, .flag = flag.str(), .rendered = rendered};
}

std::optional<Problem> parseInto(OpPassManager &manager, StringRef text,
                                 StringRef flag) {
  // Adding a pass of another op to a named manager is a fatal error, so try it
  // on one that takes any.
  std::string report;
  llvm::raw_string_ostream errors(report);
  OpPassManager trial;
  if (failed(parsePassPipeline(text, trial, errors)))
    return pipelineProblem(flag, report);
  if (manager.getNesting() == OpPassManager::Nesting::Explicit)
    for (Pass &pass : trial.getPasses())
      if (pass.getOpName() && *pass.getOpName() != manager.getOpAnchorName())
        return pipelineProblem(
            flag, phrase("'{0}' runs on {1}, not on {2}", pass.getArgument(),
                         *pass.getOpName(), manager.getOpAnchorName()));
  if (failed(parsePassPipeline(text, manager, errors)))
    return pipelineProblem(flag, report);
  return std::nullopt;
}

} // namespace

std::optional<Problem> runPrePipeline(Module &module,
                                      const Settings &settings) {
  constexpr StringRef flag = "--pre-pipeline";
  StringRef text = passesOnModule(settings.prePipeline);
  if (text.empty())
    return std::nullopt;
  PassManager manager(module.root()->getName(),
                      OpPassManager::Nesting::Implicit);
  if (std::optional<Problem> problem = parseInto(manager, text, flag))
    return problem;
  if (succeeded(manager.run(module.root())))
    return std::nullopt;
  Problem problem = module.diagnostics().takeError();
  problem.message = phrase("{0} failed: {1}", flag, problem.message);
  problem.flag = flag;
  if (!problem.rendered.empty())
    problem.rendered += phrase("note: {0} failed\n", flag);
  return problem;
}

std::optional<Problem> Simplifiers::prepare(Operation *root,
                                            const Settings &settings) {
  for (StringRef item : splitPipelineList(settings.opPipelines)) {
    constexpr StringRef flag = "--op-pipelines";
    auto parts = splitPipelineAnchor(item);
    if (!parts)
      return pipelineProblem(
          flag, phrase("'{0}' is not OP(PASSES), as in func.func(cse)", item));
    OpPassManager manager(parts->first);
    if (std::optional<Problem> problem =
            parseInto(manager, parts->second, flag))
      return problem;
    // As upstream: an empty one leaves the default, and the first one wins.
    if (!manager.empty())
      pipelines.try_emplace(parts->first, std::move(manager));
  }

  std::optional<Problem> problem;
  auto addDefault = [&](OpPassManager &manager) {
    if (!problem)
      problem =
          parseInto(manager, settings.defaultPipeline, "--default-pipeline");
  };
  OpPassManager unused(OpPassManager::Nesting::Implicit);
  addDefault(unused);
  root->walk([&](CallableOpInterface callable) {
    StringRef kind = callable->getName().getStringRef();
    if (!callable.getCallableRegion() || pipelines.contains(kind) ||
        !callable->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return;
    addDefault(pipelines.try_emplace(kind, kind).first->second);
  });
  return problem;
}

OpPassManager *Simplifiers::find(Operation *function) {
  auto found = pipelines.find(function->getName().getStringRef());
  return found == pipelines.end() || found->second.empty() ? nullptr
                                                           : &found->second;
}

} // namespace inlinescope
