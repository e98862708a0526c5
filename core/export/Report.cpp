#include "core/export/Report.h"

#include "core/browse/Overview.h"
#include "core/browse/TextLines.h"
#include "core/browse/Timeline.h"
#include "core/export/GraphExport.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

/// Its slots are written "<?name?>".
constexpr llvm::StringLiteral page =
#include "ReportPage.inc"
    ;

/// By `Fate`; classes of the page's style sheet.
constexpr const char *fateClasses[] = {"inlined", "refused", "skipped"};
constexpr size_t calleesListed = 3;
constexpr size_t functionsListed = 8;
constexpr size_t longestName = 60;

std::string html(llvm::StringRef text) {
  std::string result;
  llvm::raw_string_ostream stream(result);
  llvm::printHTMLEscaped(printable(text), stream);
  return result;
}

const char *classOf(Reason reason) {
  return fateClasses[static_cast<size_t>(fateOf(reason))];
}

/// The decisions as JSON: rows of numbers, most of which index a list of texts,
/// since a large run repeats a few of them many thousand times.
class DecisionData {
public:
  DecisionData(const Run &run, FunctionNames &names)
      : trace(run.trace), explainer(trace, run.settings), names(names) {}

  std::string write(llvm::ArrayRef<StepIndex> kept) {
    std::vector<bool> stays(trace.size());
    for (StepIndex step : kept)
      stays[step] = true;
    std::string json;
    llvm::raw_string_ostream stream(json);
    llvm::json::OStream out(stream);
    out.object([&] {
      out.attributeArray("rows", [&] {
        for (StepIndex step : trace.decisionSteps())
          out.array([&] {
            for (uint32_t cell : row(step, stays[step]))
              out.value(cell);
          });
      });
      out.attributeArray("texts", [&] {
        for (llvm::StringRef text : texts)
          out.value(printable(text));
      });
    });
    // Only a "<" can end the script element that holds this.
    return llvm::join(llvm::split(json, '<'), "\\u003c");
  }

private:
  uint32_t indexOf(llvm::StringRef text) {
    auto [entry, added] = indexes.try_emplace(text, texts.size());
    if (added)
      texts.push_back(entry->first());
    return entry->second;
  }

  /// In the order in which the page's script names the cells.
  std::array<uint32_t, 11> row(StepIndex step, bool stays) {
    const Decision &decision = *trace.decision(step);
    const Site &site = trace.sites()[decision.site];
    const Function &caller = trace.function(site.caller);
    std::string why = explainer.sentence(step);
    for (const Hazard &hazard : decision.hazards)
      why += " Hazard: " + describe(hazard);
    return {step,
            stays,
            indexOf(classOf(decision.reason)),
            indexOf(info(decision.reason).name),
            indexOf(names.of(caller)),
            indexOf(caller.name.view()),
            indexOf(names.callee(trace, decision.site)),
            indexOf(trace.calleeName(decision.site).view()),
            indexOf(site.location.known() ? site.location.file.view() : ""),
            site.location.line,
            indexOf(why)};
  }

  const Trace &trace;
  Explainer explainer;
  FunctionNames &names;
  llvm::StringMap<uint32_t> indexes;
  std::vector<llvm::StringRef> texts;
};

std::string warnings(const Run &run) {
  std::vector<std::string> sentences = notices(run);
  if (!run.finished())
    sentences.insert(sentences.begin(),
                     phrase("The run did not finish ({0}{1}). {2}",
                            statusName(run.outcome.status),
                            run.outcome.culprit == none
                                ? ""
                                : phrase(" at step {0}", run.outcome.culprit),
                            run.outcome.problem.message));
  std::string text;
  for (const std::string &sentence : sentences)
    text += phrase("<p class=warning>{0}</p>\n", html(sentence));
  return text;
}

std::string reasonRows(llvm::ArrayRef<ReasonGroup> groups) {
  std::string text;
  for (const ReasonGroup &group : groups) {
    std::vector<std::string> callees;
    for (const CalleeGroup &callee :
         llvm::ArrayRef(group.callees).take_front(calleesListed))
      callees.push_back(phrase("<code>{0}</code>&nbsp;×{1:N}",
                               html(shortened(callee.name, longestName)),
                               callee.steps.size()));
    text += phrase("<tr><td class=number>{0:N}<td><a class={1} "
                   "href=#decisions data-reason={2}>{2}</a><td>{3}<td>{4}\n",
                   group.calls, classOf(group.reason), info(group.reason).name,
                   html(group.summary()), llvm::join(callees, ", "));
  }
  return text.empty() ? "<tr><td colspan=4>No call is left." : text;
}

std::string growthRows(const Trace &trace, llvm::ArrayRef<Growth> growth,
                       FunctionNames &names) {
  std::string text;
  for (const Growth &grown : growth) {
    const Function &function = trace.function(grown.function);
    text += phrase("<tr><td class=number>+{0:N}<td class=number>{1:N}"
                   "<td class=number>{2:N}<td><code title=\"{3}\">{4}</code>\n",
                   grown.added(), grown.opsBefore, grown.opsAfter,
                   html(function.name.view()), html(names.of(function)));
  }
  return text.empty() ? "<tr><td colspan=4>No function grew." : text;
}

} // namespace

llvm::Expected<std::string> exportReport(const Run &run,
                                         llvm::StringRef inputName) {
  const Trace &trace = run.trace;
  llvm::Expected<std::string> graph = exportGraph(trace, {}, GraphFormat::Svg);
  if (!graph)
    return graph.takeError();
  FunctionNames names;
  StepSearch everything(trace, "", names);
  std::vector<StepIndex> kept = keptCalls(run);
  std::vector<std::string> command = {"inlinescope", "report", inputName.str()};
  llvm::append_range(command, toArguments(run.settings));

  const llvm::StringMap<std::string> slots = {
      {"title", html(llvm::sys::path::filename(inputName))},
      {"command", html(shellLine(command))},
      {"warnings", warnings(run)},
      {"inlined", phrase("{0:N}", inlinedCount(trace))},
      {"kept", phrase("{0:N}", kept.size())},
      {"ops", phrase("{0:N} → {1:N}", trace.outline().ops, trace.moduleOps())},
      {"units", sizeUnit(trace.outline()).str() + "s"},
      {"reasons", reasonRows(groupByReason(trace, kept, everything,
                                           GroupOrder::MostCalls, names))},
      {"growth", growthRows(trace,
                            largestGrowth(trace, trace.functionOpsAfter(),
                                          everything, functionsListed),
                            names)},
      {"graph", graph->substr(graph->find("<svg"))},
      {"data", DecisionData(run, names).write(kept)}};
  std::string text;
  for (llvm::StringRef rest = page; !rest.empty();) {
    auto [before, slot] = rest.split("<?");
    std::tie(slot, rest) = slot.split("?>");
    text += before;
    text += slots.lookup(slot);
  }
  return text;
}

} // namespace inlinescope
