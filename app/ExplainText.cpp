#include "app/ExplainText.h"

#include "app/Command.h"
#include "core/browse/Overview.h"
#include "core/trace/AdviceWording.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

bool objects(const Check &check) {
  return check.state == CheckState::Failed ||
         check.state == CheckState::WouldFail;
}

void writeCheck(const Check &check, llvm::StringRef label, Console &console) {
  constexpr llvm::StringRef states[] = {"passed", "FAILED", "not reached",
                                        "not reached, would pass",
                                        "not reached, WOULD FAIL"};
  console.write(phrase("    {0,-17}", label));
  console.write(states[static_cast<size_t>(check.state)],
                objects(check) ? Tone::Bad : Tone::Plain);
  if (!check.dialect.empty())
    console.write(" (" + check.dialect + ")");
  if (!check.detail.empty())
    console.write(": " + check.detail);
  if (!check.stockAnswer.empty())
    console.write(phrase(" [{0}switched; stock {1}]",
                         check.unsafe ? "UNSAFE, " : "", check.stockAnswer),
                  Tone::Warning);
  console.line();
}

/// Guards with nothing to say share a line.
void writeChecks(llvm::ArrayRef<Check> checks, Console &console) {
  llvm::ArrayRef<Check> guards = checks.take_while([](const Check &check) {
    return info(check.check).stage == Stage::Guard;
  });
  bool quiet = llvm::none_of(guards, [](const Check &guard) {
    return objects(guard) || !guard.stockAnswer.empty();
  });
  if (quiet && !guards.empty()) {
    writeCheck(guards.back(), "driver guards", console);
    checks = checks.drop_front(guards.size());
  }
  for (const Check &check : checks)
    writeCheck(check, info(check.check).check, console);
}

void writeOp(Name op, const SourceLocation &location, llvm::StringRef role,
             Console &console) {
  console.heading(location, "note", Tone::Note)
      .line(phrase("{0} {1}", op.view(), role))
      .quote(location);
}

void writeObjections(const Decision &decision, const SourceLocation &call,
                     llvm::ArrayRef<Check> checks, Console &console) {
  const Objection &fault = decision.fault;
  if (!decision.inlined() && !fault.op.empty() && fault.location != call)
    writeOp(fault.op, fault.location, "is the op at fault", console);
  if (!fault.causeOp.empty())
    writeOp(fault.causeOp, fault.causeLocation, "is the cause", console);

  for (const Check &check : checks) {
    // A callee can hold thousands of one op: explain it once, then list places.
    std::vector<Name> explained;
    for (const Objection &objection : check.objections) {
      bool isNew = !llvm::is_contained(explained, objection.op);
      bool observed = explained.empty() && check.state == CheckState::Failed;
      if (isNew)
        explained.push_back(objection.op);
      if (!observed)
        console
            .heading(objection.op.empty() ? call : objection.location, "note",
                     Tone::Note)
            .line("not reached: " + (isNew ? describe(objection)
                                           : "another " + objection.op.str()));
    }
  }
}

} // namespace

void writeSummary(const Run &run, llvm::StringRef inputName, Console &console) {
  const Trace &trace = run.trace;
  struct Tally {
    Reason reason;
    size_t decisions = 0;
    size_t left = 0;
  };
  std::vector<Tally> tallies;
  for (const ReasonInfo &reason : allReasons())
    tallies.push_back({reason.reason});
  auto tallyAt = [&](StepIndex step) -> Tally & {
    return tallies[static_cast<size_t>(trace.gist(step).reason)];
  };
  for (StepIndex step : trace.decisionSteps())
    ++tallyAt(step).decisions;
  for (SiteId site : run.outcome.remaining)
    ++tallyAt(trace.life(site).lastDecision).left;

  console.write(inputName, Tone::Strong)
      .write(run.chunks > 1 ? phrase(", chunk {0}", run.settings.chunk) : "",
             Tone::Strong)
      .line(phrase(
          ": {0} inlined, {1}; {2} -> {3} {4}s",
          counted(inlinedCount(trace), "call"),
          run.finished() ? phrase("{0} left", run.outcome.remaining.size())
                         : phrase("then {0}", statusName(run.outcome.status)),
          trace.outline().ops, trace.moduleOps(), sizeUnit(trace.outline())));
  if (trace.decisionSteps().empty()) {
    console.line("  The inliner met no call.");
    return;
  }
  llvm::sort(tallies, [](const Tally &a, const Tally &b) {
    return std::tuple(b.left, b.decisions, a.reason) <
           std::tuple(a.left, a.decisions, b.reason);
  });
  constexpr const char *row = "  {0,9}  {1,6}  {2,-18}  {3}";
  console.line().line(
      llvm::StringRef(phrase(row, "decisions", "left", "reason", "")).rtrim());
  for (const Tally &tally : tallies)
    if (tally.decisions + tally.left > 0)
      console.line(phrase(row, tally.decisions,
                          run.finished() ? std::to_string(tally.left) : "-",
                          info(tally.reason).name, info(tally.reason).summary));
}

void writeDecisions(const Run &run, llvm::ArrayRef<StepIndex> steps,
                    const BlockerSurvey &survey, bool inFull,
                    Console &console) {
  const Trace &trace = run.trace;
  Explainer explainer(trace, run.settings);
  // Calls of one declaration all stay for the same reason, and are legion.
  std::vector<uint32_t> declarationCalls(trace.outline().functions.size());
  auto declarationOf = [&](StepIndex step) {
    Gist gist = trace.gist(step);
    return !inFull && gist.reason == Reason::Declaration ? gist.callee : none;
  };
  for (StepIndex step : steps)
    if (declarationOf(step) != none)
      ++declarationCalls[declarationOf(step)];

  for (StepIndex step : steps) {
    uint32_t alike =
        declarationOf(step) == none
            ? 1
            : std::exchange(declarationCalls[declarationOf(step)], 0);
    if (alike == 0)
      continue;
    const Decision &decision = *trace.decision(step);
    const SourceLocation &call = trace.sites()[decision.site].location;
    const Decision *previous = trace.decision(trace.previousDecision(step));
    bool repeated = !inFull && previous && previous->fault == decision.fault &&
                    previous->advice == decision.advice &&
                    decision.reason != Reason::Unprofitable;

    uint32_t round = trace.step(step).round;
    console.line();
    if (decision.inlined())
      console.heading(call, "inlined", Tone::Good);
    else
      console.heading(call, repeated ? "still not inlined" : "not inlined",
                      Tone::Bad);
    console.write(callTitle(trace, decision.site), Tone::Strong)
        .write(decision.inlined()
                   ? ""
                   : phrase(" [{0}]", info(decision.reason).name))
        .line(phrase(" (site {0}, step {1}{2})",
                     trace.sites().name(decision.site), step,
                     round == 0 ? "" : phrase(", round {0}", round)));
    if (repeated)
      continue;
    console.quote(call).line("  " + explainer.sentence(step));
    if (alike > 1)
      console.line(phrase("  The same goes for {0} on calls of it.",
                          counted(alike - 1, "later decision")));

    std::vector<Check> checks = explainer.checks(decision, survey.at(step));
    if (inFull || !decision.inlined() || explainer.isSwitched(decision)) {
      writeChecks(checks, console);
      for (const AccountLine &line : costAccount(decision))
        console.line(phrase("    {0,-17}{1}", line.label, line.value));
    }
    writeObjections(decision, call, checks, console);
    for (const Hazard &hazard : decision.hazards)
      console.heading(hazard.location, "warning", Tone::Warning)
          .line(describe(hazard) + phrase(" [{0}]", hazardName(hazard.kind)))
          .quote(hazard.location);
  }
}

} // namespace inlinescope
