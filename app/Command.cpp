#include "app/Command.h"

#include "app/FailureReport.h"
#include "core/browse/DisplayName.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Wording.h"

#include <unistd.h>

namespace inlinescope {
namespace {

std::vector<std::string> idleTools(const Tools &tools, const Input &input,
                                   const Settings &settings) {
  std::vector<std::string> sentences;
  if (!tools.compileFlags.empty() && input.source.empty())
    sentences.emplace_back("--compile-flags does nothing here, since the input "
                           "is no C, C++ or Fortran file.");
  if (!tools.engineArguments.empty() &&
      settings.inlinerFor(input.isLlvmIr) == InlinerKind::Llvm)
    sentences.emplace_back("Plugins and IRDL files are not loaded, since this "
                           "run is of LLVM's inliner.");
  return sentences;
}

} // namespace

Command::Command(const Options &options, SavedSession saved)
    : options(options), session(std::move(saved)),
      replayer(options.tools, std::move(session.input)), out(STDOUT_FILENO),
      err(STDERR_FILENO) {
  out.quoteFrom(replayer.input());
  err.quoteFrom(replayer.input());
  const Input &input = replayer.input();
  if (!input.command.empty())
    err.heading({}, "note", Tone::Note)
        .line("compiled with " + shellLine(input.command))
        .flush();
  for (const std::string &notice : llvm::concat<const std::string>(
           session.notices, idleTools(options.tools, input, settings())))
    err.heading({}, "warning", Tone::Warning).line(notice);
}

llvm::Expected<ExitStatus> Command::forEachChunk(
    llvm::function_ref<llvm::Expected<RunRef>(const Settings &)> process) {
  Settings chunk = settings();
  bool all = chunk.splitInputFile && chunk.chunk == 0;
  ExitStatus worst = ExitStatus::Finished;
  uint32_t chunks = 1;
  for (uint32_t index = 1; index <= chunks; ++index) {
    if (all)
      chunk.chunk = index;
    llvm::Expected<RunRef> run = process(chunk);
    if (!run)
      return run.takeError();
    worst = std::max(worst, report(**run));
    // A fault in the settings would only be repeated for each chunk.
    const Outcome &outcome = (*run)->outcome;
    if (outcome.status == Status::BadInput && !outcome.problem.flag.empty())
      break;
    if (all)
      chunks = std::max(chunks, (*run)->chunks);
  }
  return worst;
}

llvm::Expected<RunRef> Command::runSingleModule(const Settings &wanted) {
  RunRef run = Recording(replayer, wanted, {}).wait();
  if (run->chunks > 1 && wanted.chunk == 0)
    return userError("{0} has {1} chunks; choose one with --chunk N",
                     replayer.input().name, run->chunks);
  return run;
}

ExitStatus Command::report(const Run &run) {
  // What was printed about the run comes first, also on a shared terminal.
  out.flush();
  std::vector<std::string> warnings = notices(run);
  if (run.settings == settings() ||
      (run.chunks > 1 && run.settings.chunk == 1 && settings().chunk == 0))
    if (auto difference = session.shown.differenceFrom(run))
      warnings.push_back(std::move(*difference));
  for (const std::string &warning : warnings)
    err.heading({}, "warning", Tone::Warning)
        .write(run.chunks > 1 ? phrase("chunk {0}: ", run.settings.chunk) : "")
        .line(warning);
  if (!run.finished())
    reportFailure(run, err);
  err.flush();
  if (run.outcome.status == Status::BadInput)
    return ExitStatus::BadInput;
  return run.finished() ? ExitStatus::Finished : ExitStatus::InlinerFailed;
}

llvm::Expected<SiteId> findSite(const Trace &trace, llvm::StringRef name) {
  llvm::Expected<SitePath> path = SitePath::parse(name);
  if (!path)
    return userError("--at: {0}", toString(path.takeError()));
  SiteId site = trace.findSite(path->key());
  if (site == none)
    return userError("--at: there is no call {0}{1}", name,
                     nearestSite(trace, name));
  if (trace.life(site).lastDecision == none)
    return userError("--at: the inliner never met {0}: {1}", name,
                     trace.life(site).removed == none
                         ? "the run ended first"
                         : "simplification removed the call first");
  return site;
}

llvm::Expected<std::vector<SiteId>>
findSites(const Trace &trace, llvm::ArrayRef<std::string> names) {
  std::vector<SiteId> sites;
  for (const std::string &name : names)
    if (llvm::Error error =
            findSite(trace, name).moveInto(sites.emplace_back()))
      return error;
  return sites;
}

std::string callTitle(const Trace &trace, SiteId site) {
  Name callee = trace.calleeName(site);
  return displayName(trace.function(trace.sites()[site].caller).name.view()) +
         " -> " + (callee.empty() ? "(indirect)" : displayName(callee.view()));
}

} // namespace inlinescope
