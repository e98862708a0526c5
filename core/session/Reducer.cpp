#include "core/session/Reducer.h"

#include "llvm/ADT/STLExtras.h"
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

Reducer::Reducer(const Tools &tools, Input input, RunRef run, Test test)
    : replayer(std::make_unique<Replayer>(tools, std::move(input))),
      candidate(std::make_unique<Replayer>(tools, Input())),
      best(std::move(run)), test(std::move(test)) {}

CutReply Reducer::cut(CutTask task) {
  CutReply result;
  JobHandle job = replayer->start(best, task, 0, [&](ReplyBody &&reply) {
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

bool Reducer::reduce(std::chrono::steady_clock::time_point deadline,
                     llvm::function_ref<void(const Run &)> progress) {
  // Even if nothing can go, the result is one chunk, and text.
  if (std::optional<std::string> printed = cut({}).module)
    adopt(std::move(*printed));

  for (bool shrank = true; std::exchange(shrank, false);) {
    for (CutKind kind : {CutKind::Functions, CutKind::Bodies, CutKind::Ops}) {
      uint32_t parts = cut({kind, none}).parts;
      for (uint32_t size = llvm::bit_floor(parts); size > 0; size /= 2) {
        for (uint32_t first = 0; first < parts;) {
          if (std::chrono::steady_clock::now() > deadline)
            return false;
          std::optional<std::string> smaller = cut({kind, first, size}).module;
          if (!smaller || *smaller == input().contents ||
              !adopt(std::move(*smaller))) {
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
