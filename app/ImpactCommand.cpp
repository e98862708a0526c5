// inlinescope impact

#include "app/Command.h"
#include "core/session/ImpactStudy.h"
#include "core/trace/Explanation.h"
#include "core/trace/Json.h"
#include "core/trace/Wording.h"

#include "llvm/Support/Threading.h"

namespace inlinescope {
namespace {

void writeText(const Run &run, llvm::ArrayRef<Impact> impacts,
               Console &console) {
  if (impacts.empty()) {
    console.line("No call was inlined; name the calls to force with --at.");
    return;
  }
  constexpr const char *row = "  {0,-6} {1,11} {2,15}  {3}";
  console
      .line(
          phrase("Each call flipped alone, against a result of {0}:",
                 counted(run.trace.moduleOps(), sizeUnit(run.trace.outline()))))
      .line()
      .line(phrase(row, "flip", "final ops", "other decisions", "call"),
            Tone::Strong);
  for (const Impact &impact : impacts) {
    bool finished = impact.status == Status::Finished;
    console.line(
        phrase(row, impact.rule.inlineIt ? "inline" : "keep",
               finished ? phrase("{0}{1}", impact.opsChange > 0 ? "+" : "",
                                 impact.opsChange)
                        : statusName(impact.status).str(),
               finished ? std::to_string(impact.otherDecisionsChanged) : "-",
               phrase("{0} (site {1}){2}", callTitle(run.trace, impact.site),
                      impact.rule.site,
                      finished && !impact.flipped
                          ? "; it stays for another reason, see 'fix'"
                          : "")));
  }
}

void writeJson(const Run &run, llvm::ArrayRef<Impact> impacts,
               llvm::raw_ostream &stream) {
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attribute("version", 1);
    json.attribute("ops", run.trace.moduleOps());
    json.attributeArray("impacts", [&] {
      for (const Impact &impact : impacts)
        json.object([&] {
          json.attribute("site", jsonText(impact.rule.site));
          json.attribute("flip", impact.rule.inlineIt ? "inline" : "keep");
          json.attribute("status", statusName(impact.status));
          if (impact.status != Status::Finished)
            return;
          json.attribute("flipped", impact.flipped);
          json.attribute("opsChange", impact.opsChange);
          json.attribute("otherDecisions", impact.otherDecisionsChanged);
        });
    });
  });
  stream << '\n';
}

} // namespace

llvm::Expected<ExitStatus> impactCommand(Command &command) {
  const Options &options = command.options;
  RunRef run;
  if (llvm::Error error =
          command.runSingleModule(command.settings()).moveInto(run))
    return error;
  if (ExitStatus status = command.report(*run); status != ExitStatus::Finished)
    return status;

  std::vector<SiteId> sites;
  if (llvm::Error error = findSites(run->trace, options.sites).moveInto(sites))
    return error;
  if (sites.empty())
    sites = costliestSites(run->trace, options.top);

  ImpactStudy study(
      command.replayer, run, sites,
      llvm::hardware_concurrency(options.jobs).compute_thread_count());
  command.replayer.waitUntil([&] {
    study.advance();
    return study.done();
  });
  if (options.json)
    writeJson(*run, study.impacts(), command.out.raw());
  else
    writeText(*run, study.impacts(), command.out);
  return ExitStatus::Finished;
}

} // namespace inlinescope
