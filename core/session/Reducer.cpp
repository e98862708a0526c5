#include "core/session/Reducer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

/// What makes two failures the same. Sizes and operand numbers may differ.
auto failureOf(const Run &run) {
  const Problem &problem = run.outcome.problem;
  std::string message = problem.message;
  std::erase_if(message, llvm::isDigit);
  // Undefined behaviour ends in whichever signal, so a known op says more.
  if (run.outcome.status == Status::Crashed && !problem.op.empty())
    message.clear();
  return std::tuple(run.outcome.status, problem.op, message);
}

auto refusalOf(const Trace &trace, StepIndex step) {
  const Decision &decision = *trace.decision(step);
  return std::tuple(decision.reason, trace.calleeName(decision.site),
                    decision.fault.op, decision.fault.cause);
}

/// The symbols that a step likely needs: all that its function calls, and one
/// chain of callers to keep that alive.
std::vector<Name> neighbourhoodOf(const Trace &trace, StepIndex step) {
  const Outline &outline = trace.outline();
  std::vector<std::vector<FunctionId>> callees(outline.functions.size());
  std::vector<FunctionId> firstCaller(callees.size(), none);
  for (const Site &site : outline.sites) {
    if (site.callee == none || site.callee == site.caller)
      continue;
    callees[site.caller].push_back(site.callee);
    firstCaller[site.callee] = std::min(firstCaller[site.callee], site.caller);
  }
  llvm::SetVector<FunctionId> functions;
  FunctionId function = trace.step(step).function;
  functions.insert(function);
  for (size_t i = 0; i < functions.size(); ++i)
    functions.insert_range(callees[functions[i]]);
  do
    function = firstCaller[function];
  while (function != none && functions.insert(function));

  std::vector<Name> symbols;
  for (FunctionId id : functions)
    symbols.push_back(outline.functions[id].symbol);
  // Exception personalities, for one, are never called.
  for (const Function &declared : outline.functions)
    if (!declared.hasBody)
      symbols.push_back(declared.symbol);
  return symbols;
}

} // namespace

Reducer::Test Reducer::sameFailure(const Run &failed) {
  return [wanted = failureOf(failed)](const Run &run) {
    return failureOf(run) == wanted;
  };
}

Reducer::Test Reducer::sameRefusal(const Run &original, StepIndex refusal) {
  return [wanted = refusalOf(original.trace, refusal)](const Run &run) {
    return run.finished() &&
           llvm::any_of(run.trace.decisionSteps(), [&](StepIndex step) {
             return refusalOf(run.trace, step) == wanted &&
                    !run.trace.wasInlined(run.trace.decision(step)->site);
           });
  };
}

Reducer::Reducer(const Tools &tools, Input input, RunRef run, Test test,
                 StepIndex suspect)
    : replayer(std::make_unique<Replayer>(tools, std::move(input))),
      candidate(std::make_unique<Replayer>(tools, Input())),
      best(std::move(run)), test(std::move(test)), suspect(suspect) {}

CutReply Reducer::cut(CutTask task) {
  CutReply result;
  JobHandle job =
      replayer->start(best, std::move(task), 0, [&](ReplyBody &&reply) {
        if (auto *answer = std::get_if<CutReply>(&reply))
          result = std::move(*answer);
      });
  replayer->waitUntil([&] { return !job.active(); });
  return result;
}

bool Reducer::adopt(std::string module) {
  // LLVM IR that MLIR's inliner imported is cut, and printed, as MLIR.
  bool isLlvmIr =
      best->settings.inlinerFor(input().isLlvmIr) == InlinerKind::Llvm;
  candidate->load({input().name, std::move(module), isLlvmIr});
  Settings settings = best->settings;
  // What is left is one chunk, printed alone.
  settings.splitInputFile = false;
  settings.chunk = 0;
  // Its cuts would start from the checkpoint of the parsed input.
  RunRef run = Recording(*candidate, settings, {}).wait();
  if (!test(*run))
    return false;
  replayer.swap(candidate);
  best = run;
  return true;
}

bool Reducer::tryCut(CutTask task) {
  std::optional<std::string> smaller = cut(std::move(task)).module;
  return smaller && *smaller != input().contents && adopt(std::move(*smaller));
}

bool Reducer::reduce(std::chrono::steady_clock::time_point deadline,
                     llvm::function_ref<void(const Run &)> progress) {
  // Halving would take several runs of nearly the whole input to get this far.
  bool isNarrowed =
      suspect != none && tryCut({CutKind::Functions, 0, none,
                                 neighbourhoodOf(best->trace, suspect)});
  // Even if nothing can go, the result is one chunk, and text.
  if (!isNarrowed)
    tryCut({});

  for (bool shrank = true; std::exchange(shrank, false);) {
    for (CutKind kind : {CutKind::Functions, CutKind::Bodies, CutKind::Ops}) {
      uint32_t parts = cut({kind, none}).parts;
      for (uint32_t size = llvm::bit_floor(parts); size > 0; size /= 2) {
        for (uint32_t first = 0; first < parts;) {
          if (std::chrono::steady_clock::now() > deadline)
            return false;
          if (!tryCut({kind, first, size})) {
            first += size;
            continue;
          }
          shrank = true;
          parts = cut({kind, none}).parts;
          progress(*best);
        }
      }
    }
  }
  return true;
}

} // namespace inlinescope
