// inlinescope graph, ir and report

#include "app/Command.h"
#include "core/browse/FunctionNames.h"
#include "core/export/GraphExport.h"
#include "core/export/IrExport.h"
#include "core/export/Report.h"
#include "core/graph/Neighbourhood.h"
#include "core/session/AtomicWrite.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/Sequence.h"

namespace inlinescope {
namespace {

using Contents = llvm::Expected<std::string>;

/// Also of a run that failed: its steps so far are what the user wants to show.
llvm::Expected<ExitStatus>
exportRun(Command &command,
          llvm::function_ref<Contents(const RunRef &)> contentsOf) {
  llvm::Expected<RunRef> run = command.runSingleModule(command.settings());
  if (!run)
    return run.takeError();
  ExitStatus status = command.report(**run);
  if (!(*run)->trace.begun())
    return status;
  Contents contents = contentsOf(*run);
  if (!contents)
    return contents.takeError();
  if (llvm::Error error = writeAtomically(command.options.output, *contents))
    return error;
  return status;
}

/// The step that `--step` or `--at` names; `none` for the end.
llvm::Expected<StepIndex> chosenStep(const Options &options,
                                     const Trace &trace) {
  if (!options.sites.empty()) {
    llvm::Expected<SiteId> site = findSite(trace, options.sites.front());
    if (!site)
      return site.takeError();
    return trace.life(*site).lastDecision;
  }
  if (options.step && *options.step >= trace.size())
    return userError("--step: the run has {0}, numbered from 0",
                     counted(trace.size(), "step"));
  return options.step.value_or(none);
}

/// The function that `--function` names, or `none`.
llvm::Expected<FunctionId> chosenFunction(const Options &options,
                                          const Trace &trace) {
  if (options.function.empty())
    return none;
  FunctionNames names;
  std::vector<FunctionId> found = names.find(trace, options.function);
  if (found.empty())
    return userError("--function: there is no function {0}", options.function);
  if (found.size() > 1)
    return userError("--function: {0} functions are called {1}; give a symbol, "
                     "such as {2}",
                     found.size(), options.function,
                     trace.function(found.front()).name.view());
  return found.front();
}

struct Subject {
  StepIndex step;
  FunctionId function;
};

llvm::Expected<Subject> chosenSubject(const Options &options,
                                      const Trace &trace) {
  Subject subject{};
  if (llvm::Error error = chosenStep(options, trace).moveInto(subject.step))
    return error;
  if (llvm::Error error =
          chosenFunction(options, trace).moveInto(subject.function))
    return error;
  return subject;
}

Contents graphOf(const Options &options, const Trace &trace,
                 GraphFormat format) {
  llvm::Expected<Subject> subject = chosenSubject(options, trace);
  if (!subject)
    return subject.takeError();
  GraphPicture picture{subject->step};
  if (options.wholeGraph) {
    llvm::append_range(picture.functions,
                       llvm::seq<FunctionId>(trace.outline().functions.size()));
  } else if (subject->function != none) {
    CallGraph graph;
    graph.update(trace);
    picture.functions = nearestFunctions(graph, subject->function);
  }
  return exportGraph(trace, picture, format);
}

Contents irOf(Command &command, const RunRef &run) {
  llvm::Expected<Subject> subject = chosenSubject(command.options, run->trace);
  if (!subject)
    return subject.takeError();
  return exportIr(command.replayer, run, subject->step, subject->function);
}

} // namespace

llvm::Expected<ExitStatus> graphCommand(Command &command) {
  llvm::Expected<GraphFormat> format = graphFormatOf(command.options.output);
  if (!format)
    return format.takeError();
  return exportRun(command, [&](const RunRef &run) {
    return graphOf(command.options, run->trace, *format);
  });
}

llvm::Expected<ExitStatus> irCommand(Command &command) {
  return exportRun(command,
                   [&](const RunRef &run) { return irOf(command, run); });
}

llvm::Expected<ExitStatus> reportCommand(Command &command) {
  return exportRun(command, [&](const RunRef &run) {
    return exportReport(*run, command.replayer.input().name);
  });
}

} // namespace inlinescope
