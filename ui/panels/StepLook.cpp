#include "ui/panels/StepLook.h"

#include "core/browse/DisplayName.h"
#include "core/browse/Timeline.h"
#include "core/graph/CallGraph.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Menus.h"

#include "llvm/Support/Path.h"

namespace inlinescope {

Look lookOf(Reason reason) {
  switch (fateOf(reason)) {
  case Fate::Inlined:
    return {icon::yes, theme.inlined};
  case Fate::Refused:
    return {icon::no, theme.refused};
  case Fate::NeverConsidered:
    break;
  }
  return {icon::dash, theme.skipped};
}

std::pair<Look, std::string> headlineOf(const Trace &trace, StepIndex step) {
  switch (trace.step(step).kind) {
  case StepKind::Scc:
    return {{icon::graph, theme.accent}, "Next SCC"};
  case StepKind::Round:
    return {{icon::redo, theme.accent},
            phrase("Round {0}", trace.step(step).round)};
  case StepKind::Simplify:
    return {{icon::simplify, theme.accent}, "Simplified"};
  case StepKind::Erase:
    return {{icon::erase, theme.skipped}, "Erased"};
  case StepKind::Decision:
    break;
  }
  const Decision &decision = *trace.decision(step);
  return {lookOf(decision.reason),
          decision.inlined() ? "Inlined" : "Not inlined"};
}

llvm::StringRef inlinerName(InlinerKind inliner) {
  return inliner == InlinerKind::Llvm ? "LLVM's inliner" : "MLIR's inliner";
}

std::string shortLocation(SourceLocation location) {
  if (!location.known())
    return "";
  return phrase("{0}:{1}{2}", llvm::sys::path::filename(location.file.view()),
                location.line,
                location.column ? phrase(":{0}", location.column) : "");
}

std::string sizeChange(const Workbench &bench, uint32_t before,
                       uint32_t after) {
  return phrase("{0:N} → {1:N} {2}", before, after, bench.units());
}

std::string sentenceOf(const Workbench &bench, StepIndex step) {
  return withDisplayNames(
      Explainer(bench.trace(), bench.run().settings).sentence(step));
}

bool canFlip(const Decision &decision) {
  if (decision.advice)
    return decision.advice->adviser != Adviser::AlwaysInlinePass;
  // In MLIR a rule answers for profitability, and lifts no other refusal.
  return decision.inlined() || decision.reason == Reason::Unprofitable;
}

void describeFunction(Workbench &bench, FunctionId id) {
  const Function &function = bench.trace().function(id);
  llvm::StringRef symbol = function.symbol.view();
  paragraph(bench.nameOf(id), {theme.text, Font::Strong});
  if (std::string demangled = demangledName(symbol); demangled != symbol) {
    paragraph(demangled, {theme.dim});
    paragraph(symbol, {theme.faint, Font::Small});
  }
  paragraph(
      phrase("{0}, {1}   {2}", function.isPublic ? "public" : "private",
             function.hasBody
                 ? sizeLabel(bench.trace(), id, function.ops) + " in the input"
                 : "declaration",
             shortLocation(function.location)),
      {theme.dim, Font::Small});
}

void describeStep(Workbench &bench, StepIndex step) {
  const Trace &trace = bench.trace();
  const Decision *decision = trace.decision(step);
  std::string title = bench.nameOf(trace.step(step).function).str();
  if (decision)
    title =
        phrase("{0} → {1}", title, bench.names.callee(trace, decision->site));
  paragraph(title, {theme.text, Font::Strong});
  paragraph(sentenceOf(bench, step), {theme.dim});
  if (decision && bench.names.callee(trace, decision->site) !=
                      trace.calleeName(decision->site).view())
    paragraph(trace.calleeName(decision->site).view(),
              {theme.faint, Font::Small});
  paragraph(phrase("step {0:N}, module {1:N} {2}", step,
                   trace.step(step).moduleOps, bench.units()),
            {theme.faint, Font::Small});
}

static void breakpointItem(Workbench &bench, llvm::StringRef text,
                           const Breakpoint &breakpoint) {
  if (menuItem(text, {.checked = llvm::is_contained(bench.session.breakpoints(),
                                                    breakpoint)}))
    bench.toggleBreakpoint(breakpoint);
}

void functionMenuItems(Workbench &bench, FunctionId id) {
  const Function &function = bench.trace().function(id);
  if (menuItem("Show its IR"))
    bench.inspect(id);
  if (menuItem("Show its source", {.enabled = function.location.known()}))
    bench.showSource(function.location);
  if (menuItem("Go to its steps"))
    bench.jump(firstStepOf(bench.trace(), id));
  breakpointItem(bench, "Break on calls in it",
                 {Breakpoint::Kind::Caller, function.name.str()});
  breakpointItem(bench, "Break on calls to it",
                 {Breakpoint::Kind::Callee, function.name.str()});
  if (menuItem("Copy its symbol"))
    copyToClipboard(function.symbol.view());
}

void stepMenuItems(Workbench &bench, StepIndex step) {
  const Trace &trace = bench.trace();
  const Decision *decision = trace.decision(step);
  if (!decision) {
    if (trace.step(step).function != none)
      functionMenuItems(bench, trace.step(step).function);
    return;
  }
  if (menuItem(decision->inlined() ? "Keep this call" : "Force this call",
               {.enabled = canFlip(*decision)})) {
    bench.jump(step);
    bench.flip(decision->site);
  }
  if (trace.sites()[decision->site].callee != none)
    breakpointItem(
        bench, "Break on this callee",
        {Breakpoint::Kind::Callee, trace.calleeName(decision->site).str()});
  breakpointItem(bench, "Break on this reason",
                 {Breakpoint::Kind::Reason, info(decision->reason).name.str()});
  if (menuItem("Copy the site's name"))
    copyToClipboard(trace.sites().name(decision->site));
}

Row stepRow(Workbench &bench, StepIndex step) {
  Row line = row(phrase("step {0}", step), step == bench.cursor());
  if (line.clicked)
    bench.jump(step);
  tooltip([&] { describeStep(bench, step); });
  popupMenu("step menu", wantsContextMenu(),
            [&] { stepMenuItems(bench, step); });
  return line;
}

Row functionRow(Workbench &bench, FunctionId function) {
  Row line =
      row(phrase("function {0}", function), function == bench.inspected());
  if (line.clicked)
    bench.inspect(function);
  tooltip([&] { describeFunction(bench, function); });
  popupMenu("function menu", wantsContextMenu(),
            [&] { functionMenuItems(bench, function); });
  return line;
}

void functionLink(Workbench &bench, llvm::StringRef id, FunctionId function) {
  if (function == none)
    return label(bench.nameOf(function), {theme.dim});
  if (link(id, bench.nameOf(function), {theme.text, Font::Strong, true}))
    bench.inspect(function);
  tooltip([&] { describeFunction(bench, function); });
  popupMenu(id, wantsContextMenu(),
            [&] { functionMenuItems(bench, function); });
}

void locationLink(Workbench &bench, llvm::StringRef id,
                  SourceLocation location) {
  if (!location.known())
    return;
  if (link(id, shortLocation(location), {theme.accent, Font::Small, true}))
    bench.showSource(location);
  tooltip(location.str());
}

bool searchField(Workbench &bench, const Rect &area, std::string &query) {
  return textField("search", area, query,
                   {.hint = "Search functions, reasons, ops",
                    .takeFocus = std::exchange(bench.wantsSearch, false),
                    .selectAll = true})
      .edited;
}

} // namespace inlinescope
