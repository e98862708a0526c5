#include "core/session/Inspector.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

void Inspector::advance() {
  if (fixSearch)
    fixSearch->advance();
  if (study)
    study->advance();
}

IrTextRef Inspector::print(const RunRef &of, StepIndex step,
                           FunctionId function, bool withCosts) {
  // Two final texts and a function or two are on screen at most.
  constexpr size_t mostPrints = 4;
  auto known = llvm::find_if(prints, [&](const Print &entry) {
    return entry.run == of->id && entry.step == step &&
           entry.function == function && entry.withCosts == withCosts;
  });
  if (known != prints.end()) {
    prints.splice(prints.begin(), prints, known);
    return known->text;
  }
  if (prints.size() == mostPrints)
    prints.pop_back();
  Print &entry = prints.emplace_front(Print{of->id, step, function, withCosts});
  entry.job = replayer.start(
      of, withCosts ? Task(CostTask{step}) : PrintTask{step, function}, step,
      [&entry](ReplyBody &&reply) {
        if (auto *text = std::get_if<IrText>(&reply))
          entry.text = std::make_shared<IrText>(std::move(*text));
        else if (std::holds_alternative<JobEnded>(reply) && !entry.text)
          entry.text = std::make_shared<IrText>(IrText{
              entry.function, "// The engine fails before it can print this."});
      });
  return nullptr;
}

IrTextRef Inspector::functionText(FunctionId function, StepIndex step) {
  const Trace &trace = run->trace;
  if (function >= trace.outline().functions.size() ||
      (step == none && !run->done()))
    return nullptr;
  return print(run, step, function);
}

IrTextRef Inspector::finalText(const RunRef &finished) {
  return finished && finished->finished() ? print(finished, none, none)
                                          : nullptr;
}

IrTextRef Inspector::costText(StepIndex step) {
  const Decision *decision = run->trace.decision(step);
  return decision && decision->advice && decision->advice->cost
             ? print(run, step, none, /*withCosts=*/true)
             : nullptr;
}

const FixReport *Inspector::fixes(StepIndex step) {
  const Decision *decision = run->trace.decision(step);
  // A later round may yet inline the call.
  if (!decision || decision->inlined() || !run->done())
    return nullptr;
  if (std::exchange(fixStep, step) != step)
    fixSearch.emplace(replayer, run, step);
  return &fixSearch->report();
}

const Impact *Inspector::impact(StepIndex step) {
  const Decision *decision = run->trace.decision(step);
  if (!decision || !run->finished())
    return nullptr;
  if (!study || study->impacts().front().site != decision->site)
    study.emplace(replayer, run, decision->site, 1);
  return study->done() ? &study->impacts().front() : nullptr;
}

} // namespace inlinescope
