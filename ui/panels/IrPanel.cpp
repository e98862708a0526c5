#include "ui/panels/IrPanel.h"

#include "ui/panels/GraphModel.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {

static void drawNothing(const char *id, const Rect &area, llvm::StringRef why) {
  emptyState(id, area, icon::code, why, theme.canvas);
}

static bool isGeneric(const IrText &ir) { return ir.text.starts_with('"'); }

static bool hasCost(const Workbench &bench) {
  const Decision *decision = bench.decision();
  return decision && decision->advice && decision->advice->cost;
}

void IrPanel::drawCaller(Workbench &bench, Rect area) {
  Rect header = cutHeader(area);
  caller.drawTools(bench, header);
  header.cutLeft(px(7));
  drawLeft(header, bench.decision() ? "Caller" : "IR",
           {theme.text, Font::Strong});
  if (bench.cursor() == none)
    return drawNothing("caller", area,
                       "The IR before and after each step appears here.");
  const Step &step = bench.trace().step(bench.cursor());
  const StepView *view = bench.view();
  bool erased = step.kind == StepKind::Erase;
  if (view && view->before && !view->after && !erased)
    drawRight(header, "before the step", {theme.failure, Font::Small});
  // Invalid IR is printed in generic form, which no diff can line up.
  bool breaks = view && view->before && view->after &&
                isGeneric(*view->after) && !isGeneric(*view->before);
  if (breaks) {
    tab(header, "Before", showsInvalid, false);
    tab(header, "Invalid", showsInvalid, true, theme.failure);
    header.cutLeft(theme.gap);
  }
  drawLeft(header, bench.nameOf(step.function), {theme.dim, Font::Body, true});
  if (!view)
    return caller.draw(bench, area, nullptr, nullptr);
  if (!view->before)
    return drawNothing("caller", area, view->unavailable);
  if (breaks && showsInvalid)
    return caller.draw(bench, area, view->after, view->after);
  const IrTextRef &unprinted = erased ? nothing : view->before;
  caller.draw(bench, area, view->before,
              view->after && !breaks ? view->after : unprinted,
              {{view->marks.callLine}, {view->marks.callerFaultLine, true}});
}

void IrPanel::drawCallee(Workbench &bench, const Rect &area) {
  const StepView *view = bench.view();
  if (!bench.decision())
    return drawNothing("callee", area, "Step to a decision to see its callee.");
  if (bench.tabs.showsCosts && hasCost(bench)) {
    IrTextRef costs = bench.session.costText();
    return callee.draw(bench, area, costs, costs);
  }
  if (!view)
    return callee.draw(bench, area, nullptr, nullptr);
  if (!view->callee)
    return drawNothing("callee", area, "This call has no callee to show.");
  callee.draw(bench, area, view->callee, view->callee,
              {{view->marks.calleeFaultLine, true}});
}

void IrPanel::drawSource(Workbench &bench, const Rect &area) {
  SourceLocation location = bench.sourceLocation();
  if (!location.known())
    return drawNothing(
        "source", area,
        bench.inliner() == InlinerKind::Llvm
            ? "The IR names no file here. Compile with -g."
            : "The IR names no file here. Compile with -g, and print with "
              "--mlir-print-debuginfo.");
  const SourceFile *file =
      bench.sources.find(location.file, *bench.session.input());
  if (!file || !file->page)
    return drawNothing("source", area, file ? file->error : "Reading the file");
  uint32_t row = location.line - 1;
  if (std::exchange(revealedSource, {file->page, row}) !=
      std::pair(file->page, row))
    source.reveal(row);
  LineMark mark{row, theme.markedLine, theme.accent, icon::collapsed};
  source.draw(area, file->page, {mark});
}

void IrPanel::drawFunction(Workbench &bench, const Rect &area) {
  if (bench.inspected() == none)
    return drawNothing("function", area,
                       "Click a function in the graph, or a symbol in the IR, "
                       "to see it here.");
  IrTextRef text = bench.session.functionText(bench.inspected());
  if (text && text->text.empty())
    return drawNothing(
        "function", area,
        "The function is gone by this step. Step back to see it.");
  function.draw(bench, area, text, text);
}

void IrPanel::drawBeside(Workbench &bench, Rect area) {
  Rect header = cutHeader(area);
  SideTab &side = bench.tabs.side;
  const StepView *view = bench.view();
  tab(header, "Callee", side, SideTab::Callee,
      view && view->marks.calleeFaultLine != none ? theme.refused : 0);
  tab(header, "Source", side, SideTab::Source);
  tab(header, "Function", side, SideTab::Function);
  if (side == SideTab::Callee && hasCost(bench) &&
      tool("costs", toolSlot(header), icon::cost,
           "What each instruction adds to the cost",
           {.active = bench.tabs.showsCosts}))
    bench.tabs.showsCosts = !bench.tabs.showsCosts;
  header = header.inset(theme.gap, 0);
  auto caption = [&](llvm::StringRef text) {
    if (header.width() > px(60))
      drawRight(header, text, {theme.dim, Font::Small, true});
  };
  if (side == SideTab::Source) {
    caption(shortLocation(bench.sourceLocation()));
    return drawSource(bench, area);
  }
  FunctionId shown =
      side == SideTab::Callee ? currentCall(bench).second : bench.inspected();
  caption(shown == none ? "" : bench.nameOf(shown));
  if (side == SideTab::Callee)
    drawCallee(bench, area);
  else
    drawFunction(bench, area);
}

} // namespace inlinescope
