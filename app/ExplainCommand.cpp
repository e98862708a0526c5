// inlinescope explain

#include "app/Command.h"
#include "app/ExplainJson.h"
#include "app/ExplainText.h"
#include "core/export/RemarksExport.h"
#include "core/session/Inspector.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

constexpr Recording::Options once{.leaveCheckpoints = false};

/// Whether the user has asked for blockers in so many words.
bool insists(const Options &options) {
  return options.allBlockers || !options.sites.empty();
}

/// The decisions on the `--at` sites, or all.
llvm::Expected<std::vector<StepIndex>> chosenSteps(const Options &options,
                                                   const Trace &trace) {
  std::vector<StepIndex> steps = trace.decisionSteps();
  if (options.sites.empty() || !trace.begun())
    return steps;
  std::vector<SiteId> sites;
  if (llvm::Error error = findSites(trace, options.sites).moveInto(sites))
    return error;
  std::erase_if(steps, [&](StepIndex step) {
    return !llvm::is_contained(sites, trace.decision(step)->site);
  });
  return steps;
}

/// Writes each decision while the engine makes the next.
RunRef streamJson(Command &command, const Settings &settings) {
  Recording recording(command.replayer, settings, once);
  RunRef run = recording.run();
  JsonExplanation json(*run, command.out.raw());
  size_t written = 0;
  command.replayer.waitUntil([&] {
    for (; written < run->trace.decisionSteps().size(); ++written)
      json.add(run->trace.decisionSteps()[written], nullptr);
    return run->done();
  });
  json.finish();
  return run;
}

llvm::Expected<RunRef> writeRemarks(Command &command,
                                    const Settings &settings) {
  RunRef run = Recording(command.replayer, settings, once).wait();
  llvm::Expected<std::vector<StepIndex>> steps =
      chosenSteps(command.options, run->trace);
  if (!steps)
    return steps.takeError();
  command.out.raw() << exportRemarks(*run, *steps);
  return run;
}

/// Each decision in full, and for LLVM with the callee's costs.
void writeInFull(Command &command, const RunRef &run,
                 llvm::ArrayRef<StepIndex> steps, const BlockerSurvey &survey) {
  Inspector inspector(command.replayer, run);
  for (StepIndex step : steps) {
    writeDecisions(*run, step, survey, /*inFull=*/true, command.out);
    command.replayer.waitUntil(
        [&] { return inspector.costText(step) != nullptr; });
    if (IrTextRef costs = inspector.costText(step))
      for (llvm::StringRef line :
           llvm::split(llvm::StringRef(costs->text).rtrim(), '\n'))
        command.out.line(line.rtrim());
  }
}

llvm::Expected<RunRef> explainWithBlockers(Command &command,
                                           const Settings &settings) {
  Recording recording(command.replayer, settings, once);
  RunRef run = recording.run();
  std::optional<BlockerSurvey> survey(std::in_place, command.replayer, run);
  // Asking executes the run a second time, which a blow-up is not worth.
  command.replayer.waitUntil([&] {
    return run->done() || run->trace.moduleOps() >
                              settings.opBudget(run->trace.outline().ops) / 3;
  });
  bool explodes = !run->done() || run->outcome.status == Status::OverBudget;
  if (explodes && !insists(command.options)) {
    survey->abandon();
    if (recording.wait()->outcome.status != Status::OverBudget)
      survey.emplace(command.replayer, run);
  }
  recording.wait();
  llvm::Expected<std::vector<StepIndex>> steps =
      chosenSteps(command.options, run->trace);
  if (!steps)
    return steps.takeError();
  command.replayer.waitUntil([&] { return survey->done(); });

  if (command.options.json) {
    JsonExplanation json(*run, command.out.raw());
    for (StepIndex step : *steps)
      json.add(step, survey->at(step));
    json.finish();
  } else if (run->trace.begun()) {
    if (settings.chunk > 1 && command.settings().chunk == 0)
      command.out.line();
    writeSummary(*run, command.replayer.input().name, command.out);
    if (command.options.sites.empty())
      writeDecisions(*run, *steps, *survey, /*inFull=*/false, command.out);
    else
      writeInFull(command, run, *steps, *survey);
  }
  return run;
}

} // namespace

llvm::Expected<ExitStatus> explainCommand(Command &command) {
  const Options &options = command.options;
  // Asking for blockers takes a second execution, which tools can do without.
  bool asks = !options.json || insists(options);
  return command.forEachChunk(
      [&](const Settings &settings) -> llvm::Expected<RunRef> {
        if (options.yaml)
          return writeRemarks(command, settings);
        return asks ? explainWithBlockers(command, settings)
                    : streamJson(command, settings);
      });
}

} // namespace inlinescope
