// inlinescope reduce

#include "app/Command.h"
#include "core/session/AtomicWrite.h"
#include "core/session/Reducer.h"
#include "core/session/StockCommand.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

std::string oneLine(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

/// A lit test. Its RUN line fails for as long as the fault is there.
std::string litTest(const Reducer &reducer, const Tools &tools,
                    llvm::StringRef finding) {
  const Run &run = *reducer.run();
  std::optional<std::vector<std::string>> stock = stockArguments(run, tools);
  std::string words =
      shellLine(stock ? *stock : ownArguments(run.settings, tools));
  // lit substitutes for a percent sign, and stops looking for commands at END.
  return phrase("{0} RUN: {1} %s {2}\n{0} END.\n{0}\n{0} {3}\n\n{4}\n",
                reducer.input().isLlvmIr ? ";" : "//",
                stock ? stockTool(run, tools) : "inlinescope run",
                oneLine(llvm::join(llvm::split(words, '%'), "%%")),
                oneLine(finding.str()),
                llvm::StringRef(reducer.input().contents).rtrim());
}

std::string sizeOf(const Run &run) {
  const Outline &outline = run.trace.outline();
  return counted(outline.functions.size(), "function") + " and " +
         counted(outline.ops, sizeUnit(outline));
}

} // namespace

llvm::Expected<ExitStatus> reduceCommand(Command &command) {
  const Options &options = command.options;
  RunRef run;
  if (llvm::Error error =
          command.runSingleModule(command.settings()).moveInto(run))
    return error;
  if (!run->trace.begun() || (!options.sites.empty() && !run->finished()))
    return command.report(*run);

  Reducer::Test test = Reducer::sameFailure(*run);
  StepIndex step = run->outcome.culprit;
  std::optional<std::string> refusal;
  if (!options.sites.empty()) {
    llvm::Expected<SiteId> site = findSite(run->trace, options.sites[0]);
    if (!site)
      return site.takeError();
    if (run->trace.wasInlined(*site))
      return userError("--at: {0} is inlined, so there is no refusal to keep",
                       options.sites[0]);
    step = run->trace.life(*site).lastDecision;
    test = Reducer::sameRefusal(*run, step);
    const Decision &decision = *run->trace.decision(step);
    refusal = phrase("A call stays ({0}). {1}", info(decision.reason).name,
                     describe(decision.fault));
  } else if (run->finished()) {
    return userError("the inliner finishes on {0}, so there is no failure to "
                     "keep; --at SITE keeps a refusal instead",
                     command.replayer.input().name);
  }

  Reducer reducer(options.tools, command.replayer.input(), run, test, step);
  bool minimal =
      reducer.reduce(std::chrono::steady_clock::now() +
                         std::chrono::seconds(options.maxSeconds),
                     [&](const Run &smaller) {
                       if (command.err.raw().is_displayed())
                         command.err.line("down to " + sizeOf(smaller)).flush();
                     });
  if (reducer.input().isBytecode())
    return userError("the failure shows only in bytecode, and not once the "
                     "module is printed as text");
  const Outcome &outcome = reducer.run()->outcome;
  std::string finding = refusal.value_or(phrase("The run ends as {0}: {1}",
                                                statusName(outcome.status),
                                                outcome.problem.message));
  if (llvm::Error error = writeAtomically(
          options.output, litTest(reducer, options.tools, finding)))
    return error;
  command.err.line(phrase("Reduced {0} to {1}{2}.", sizeOf(*run),
                          sizeOf(*reducer.run()),
                          minimal ? "" : ", and stopped at --max-seconds"));
  return ExitStatus::Finished;
}

} // namespace inlinescope
