// inlinescope diff

#include "app/Command.h"
#include "app/ExplainJson.h"
#include "app/SideBySideReport.h"
#include "core/browse/DisplayName.h"
#include "core/browse/IrDiff.h"
#include "core/session/Comparison.h"
#include "core/session/StockCommand.h"
#include "core/trace/Json.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

/// `--with` holds options, or names a run of a saved session.
llvm::Expected<Settings> secondSettings(const Command &command) {
  Settings settings = command.settings();
  for (const std::string &with : command.options.with) {
    auto named =
        llvm::find_if(command.session.namedRuns,
                      [&](const SavedRun &run) { return run.name == with; });
    if (named != command.session.namedRuns.end()) {
      settings = named->settings;
      continue;
    }
    if (llvm::Error error =
            parseArguments(splitWords(with), settings).moveInto(settings))
      return userError("--with: {0}", toString(std::move(error)));
  }
  return settings;
}

struct Runs {
  const Run &before;
  const Run &after;
  Comparison comparison;
  std::string irDiff;
};

std::string verdict(const Run &run, StepIndex step) {
  if (step == none)
    return "not met";
  const Decision &decision = *run.trace.decision(step);
  std::string text = phrase("{0} (step {1})", info(decision.reason).name, step);
  if (!decision.inlined() && run.trace.wasInlined(decision.site))
    text += phrase(", then inlined (step {0})",
                   run.trace.life(decision.site).lastDecision);
  return text;
}

void writeChange(const Runs &runs, const ChangedDecision &change,
                 Console &console) {
  bool isMet = change.after != none;
  const Trace &trace = (isMet ? runs.after : runs.before).trace;
  SiteId site = trace.decision(isMet ? change.after : change.before)->site;
  console
      .heading(trace.sites()[site].location, trace.sites().name(site),
               Tone::Note)
      .line(phrase("{0}: {1} => {2}", callTitle(trace, site),
                   verdict(runs.before, change.before),
                   verdict(runs.after, change.after)));
}

void writeText(const Runs &runs, Console &console) {
  for (auto [label, run] :
       {std::pair("before", &runs.before), std::pair("after", &runs.after)}) {
    std::string options = shellLine(toArguments(run->settings));
    console.line(phrase(
        "{0,-7} {1}: {2}, {3}", label, options.empty() ? "stock" : options,
        statusName(run->outcome.status),
        counted(run->trace.moduleOps(), sizeUnit(run->trace.outline()))));
  }
  llvm::ArrayRef<ChangedDecision> changes = runs.comparison.decisions;
  console.line();
  if (changes.empty()) {
    console.line("No decision differs.");
  } else {
    console.line("The first decision that differs:", Tone::Strong);
    writeChange(runs, changes.front(), console);
    if (changes.front().after != none)
      console.line("  " + Explainer(runs.after.trace, runs.after.settings)
                              .sentence(changes.front().after));
  }
  if (changes.size() > 1) {
    console.line().line(phrase("{0} changed after it:",
                               counted(changes.size() - 1, "decision")),
                        Tone::Strong);
    for (const ChangedDecision &change : changes.drop_front())
      writeChange(runs, change, console);
  }
  if (!runs.comparison.functions.empty())
    console.line().line("Ops per function:", Tone::Strong);
  for (const ChangedFunction &function : runs.comparison.functions)
    console.line(phrase("  {0,7} => {1,-7} {2}", function.opsBefore,
                        function.opsAfter, displayName(function.name.view())));

  if (!runs.before.finished() || !runs.after.finished())
    return;
  console.line().line(runs.irDiff.empty() ? "The final IR is the same."
                                          : "The final IR:",
                      Tone::Strong);
  for (llvm::StringRef rest = runs.irDiff; !rest.empty();) {
    llvm::StringRef line;
    std::tie(line, rest) = rest.split('\n');
    console.line(line, line.starts_with("+")   ? Tone::Good
                       : line.starts_with("-") ? Tone::Bad
                                               : Tone::Plain);
  }
}

void writeJson(const Runs &runs, llvm::raw_ostream &stream) {
  llvm::json::OStream json(stream);
  auto writeRun = [&](llvm::StringRef key, const Run &run) {
    json.attributeObject(key, [&] {
      json.attribute("options", jsonTexts(toArguments(run.settings)));
      json.attribute("status", statusName(run.outcome.status));
      json.attribute("ops", run.trace.moduleOps());
    });
  };
  auto writeSide = [&](llvm::StringRef key, const Run &run, StepIndex step) {
    if (step == none)
      return json.attribute(key, nullptr);
    json.attributeObject(key,
                         [&] { writeDecisionBrief(run.trace, step, json); });
  };
  json.object([&] {
    json.attribute("version", 1);
    writeRun("before", runs.before);
    writeRun("after", runs.after);
    json.attributeArray("decisions", [&] {
      for (const ChangedDecision &change : runs.comparison.decisions)
        json.object([&] {
          writeSide("before", runs.before, change.before);
          writeSide("after", runs.after, change.after);
        });
    });
    json.attributeArray("functions", [&] {
      for (const ChangedFunction &function : runs.comparison.functions)
        json.value(llvm::json::Object{{"name", jsonText(function.name)},
                                      {"before", function.opsBefore},
                                      {"after", function.opsAfter}});
    });
    json.attribute("diff", jsonText(runs.irDiff));
  });
  stream << '\n';
}

} // namespace

llvm::Expected<ExitStatus> diffCommand(Command &command) {
  llvm::Expected<Settings> second = secondSettings(command);
  if (!second)
    return second.takeError();
  ExitStatus worst = ExitStatus::Finished;
  llvm::Expected<ExitStatus> status =
      command.forEachChunk([&](const Settings &settings) {
        second->chunk = settings.chunk;
        // Side by side they take no longer than one.
        Recording::Options options{.leaveCheckpoints = false,
                                   .printResult = true};
        Recording first(command.replayer, settings, options);
        RunRef after = Recording(command.replayer, *second, options).wait();
        RunRef before = first.wait();
        if (before->outcome.status == Status::BadInput)
          return before;
        if (after->trace.begun() && useDifferentInliners(*before, *after)) {
          writeSideBySide(*before, *after, command.options.json, command.out);
        } else if (after->outcome.status != Status::BadInput) {
          Runs runs{*before, *after, compare(*before, *after)};
          if (before->finished() && after->finished())
            runs.irDiff = unifiedDiff(before->output, after->output,
                                      languageOf(after->trace.outline()));
          if (command.options.json)
            writeJson(runs, command.out.raw());
          else
            writeText(runs, command.out);
        }
        worst = std::max(worst, command.report(*after));
        return before;
      });
  if (!status)
    return status;
  return std::max(worst, *status);
}

} // namespace inlinescope
