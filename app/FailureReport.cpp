#include "app/FailureReport.h"

#include "app/Command.h"
#include "core/browse/DisplayName.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

Console &note(Console &console, const SourceLocation &location = {}) {
  return console.heading(location, "note", Tone::Note);
}

void reportGrowth(const Run &run, Console &console) {
  constexpr size_t mostSources = 5;
  constexpr size_t mostMembers = 4;
  const Trace &trace = run.trace;
  for (const GrowthSource &source : growthSources(trace, mostSources)) {
    const Function &callee = trace.function(source.callee);
    note(console, callee.location)
        .write(phrase(
            "{0} came from copying {1} {2}", counted(source.opsAdded, "op"),
            displayName(callee.name.view()), counted(source.copies, "time")));
    std::vector<std::string> members;
    for (FunctionId member :
         llvm::ArrayRef(source.cycle).take_front(mostMembers))
      members.push_back(displayName(trace.function(member).name.view()));
    if (source.cycle.size() > mostMembers)
      members.push_back(phrase("{0} more", source.cycle.size() - mostMembers));
    console.line(members.empty()
                     ? ""
                     : "; it is in a cycle of " + llvm::join(members, ", "));
  }
  if (!run.outcome.problem.flag.empty())
    note(console).line(
        phrase("to go on, raise the budget: {0}",
               shellLine(toArguments(withRaisedBudget(run), run.settings))));
}

void reportCulprit(const Run &run, Console &console) {
  const Trace &trace = run.trace;
  StepIndex culprit = run.outcome.culprit;
  const Step &step = trace.step(culprit);
  const Function &function = trace.function(step.function);
  SourceLocation location = function.location;
  std::string name = displayName(function.name.view());
  std::string what = "the start of its work on " + name;
  if (const Decision *decision = trace.decision(culprit)) {
    location = trace.sites()[decision->site].location;
    what = phrase(
        "{0} {1} at {2}", decision->inlined() ? "inlining" : "deciding on",
        callTitle(trace, decision->site), trace.sites().name(decision->site));
  } else if (step.kind == StepKind::Simplify) {
    what = "simplifying " + name;
  } else if (step.kind == StepKind::Erase) {
    what = "erasing " + name;
  }
  note(console, location)
      .line(phrase("{0} step {1}: {2}",
                   run.outcome.status == Status::OverBudget ? "it stopped at"
                                                            : "the culprit is",
                   culprit, what))
      .quote(location);
  if (std::optional<SiteRule> rule = ruleAvoidingCulprit(run))
    note(console).line("to keep that call and replay, add " +
                       shellLine({"--site", rule->str()}));
}

} // namespace

void reportBadInput(const Problem &problem, Console &console) {
  if (problem.rendered.empty()) {
    console.heading(problem.location, "error", Tone::Bad).line(problem.message);
    return;
  }
  for (llvm::StringRef line :
       llvm::split(llvm::StringRef(problem.rendered).rtrim('\n'), '\n')) {
    size_t label = line.find("error: ");
    if (label != llvm::StringRef::npos) {
      console.write(line.take_front(label), Tone::Strong);
      console.write("error: ", Tone::Bad);
      line = line.drop_front(label).split(' ').second;
    }
    console.line(line.rtrim('\r'));
  }
}

void reportFailure(const Run &run, Console &console) {
  const Outcome &outcome = run.outcome;
  if (outcome.status == Status::BadInput)
    return reportBadInput(outcome.problem, console);
  console.heading(outcome.problem.location, "error", Tone::Bad)
      .line(phrase("{0}: {1}", statusName(outcome.status),
                   outcome.problem.message),
            Tone::Strong)
      .quote(outcome.problem.location);
  if (outcome.culprit != none)
    reportCulprit(run, console);
  if (outcome.status == Status::OverBudget)
    reportGrowth(run, console);
  if (outcome.status == Status::Crashed &&
      llvm::is_contained(llvm::map_range(run.trace.outline().dialects,
                                         std::mem_fn(&DialectUse::support)),
                         DialectSupport::NotLoaded))
    note(console).line("the module has unregistered ops, which can crash the "
                       "inliner; without --allow-unregistered-dialect their "
                       "dialects get stubs");
}

} // namespace inlinescope
