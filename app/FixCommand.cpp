// inlinescope fix

#include "app/Command.h"
#include "core/session/FixSearch.h"
#include "core/trace/Explanation.h"
#include "core/trace/Json.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

void writeText(const Run &run, StepIndex step, const FixReport &report,
               Console &console) {
  const Trace &trace = run.trace;
  const Decision &decision = *trace.decision(step);
  const SourceLocation &call = trace.sites()[decision.site].location;
  console
      .heading(call, info(decision.reason).name,
               decision.inlined() ? Tone::Good : Tone::Bad)
      .line(callTitle(trace, decision.site), Tone::Strong)
      .quote(call)
      .line("  " + Explainer(trace, run.settings).sentence(step))
      .line();
  if (report.fixes.empty())
    console.heading({}, "no fix", Tone::Note).line(report.whyNone);
  for (const Fix &fix : report.fixes) {
    console.heading({}, "fix", Tone::Good)
        .line(shellLine(fix.options), Tone::Strong)
        .line(phrase("  A replay inlined the call and verified, at {0} instead "
                     "of {1}.",
                     counted(fix.finalOps, sizeUnit(trace.outline())),
                     trace.moduleOps()));
    if (fix.unsafe)
      console.line("  Unsafe: it overrides legality, so check that the program "
                   "still means the same.",
                   Tone::Warning);
  }
  if (report.fixes.empty() || report.fixes.front().code.empty())
    return;
  console.line().line("To do the same in your compiler:", Tone::Strong).line();
  for (llvm::StringRef line :
       llvm::split(llvm::StringRef(report.fixes.front().code).rtrim(), '\n'))
    console.line(line);
}

void writeJson(const FixReport &report, llvm::raw_ostream &stream) {
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attributeArray("fixes", [&] {
      for (const Fix &fix : report.fixes)
        json.object([&] {
          json.attribute("options", jsonTexts(fix.options));
          json.attribute("unsafe", fix.unsafe);
          json.attribute("ops", fix.finalOps);
          if (!fix.code.empty())
            json.attribute("code", jsonText(fix.code));
        });
    });
    if (report.fixes.empty())
      json.attribute("message", jsonText(report.whyNone));
  });
  stream << '\n';
}

} // namespace

llvm::Expected<ExitStatus> fixCommand(Command &command) {
  RunRef run;
  if (llvm::Error error =
          command.runSingleModule(command.settings()).moveInto(run))
    return error;
  ExitStatus status = command.report(*run);
  if (!run->trace.begun())
    return status;
  llvm::Expected<SiteId> site = findSite(run->trace, command.options.sites[0]);
  if (!site)
    return site.takeError();

  StepIndex step = run->trace.life(*site).lastDecision;
  FixSearch search(command.replayer, run, step);
  command.replayer.waitUntil([&] {
    search.advance();
    return search.report().done;
  });
  if (command.options.json)
    writeJson(search.report(), command.out.raw());
  else
    writeText(*run, step, search.report(), command.out);
  return status;
}

} // namespace inlinescope
