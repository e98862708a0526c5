#include "ui/panels/ComparePanel.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Offers the named runs, each with its switches.
void chooseRun(Workbench &bench, size_t current,
               const std::function<void(size_t)> &choose) {
  for (auto [index, named] : llvm::enumerate(bench.session.namedRuns()))
    if (menuItem(named.name, {shellLine(toArguments(named.run->settings)),
                              index == current}))
      bench.later([choose, index] { choose(index); });
}

void drawChoosers(Workbench &bench, Rect bar) {
  Session &session = bench.session;
  const std::vector<NamedRun> &runs = session.namedRuns();
  size_t baseline = session.baseline();
  size_t shown =
      llvm::find_if(runs,
                    [&](const NamedRun &named) {
                      return named.run->settings == session.settings();
                    }) -
      runs.begin();
  if (tool("forget run", toolSlot(bar), icon::erase,
           "Forget the run that is compared with", {.enabled = baseline != 0}))
    bench.later([&session, baseline] { session.forgetRun(baseline); });
  float width = std::floor((bar.width() - px(64)) / 2);
  dropDown(
      "shown run", bar.cutLeft(width),
      shown < runs.size()
          ? runs[shown].name
          : withDisplayNames(shellLine(toArguments(session.settings()))),
      [&] {
        chooseRun(bench, shown, [&session](size_t index) {
          session.apply(Settings(session.namedRuns()[index].run->settings));
        });
      },
      theme.changed);
  tooltip("The run that the window shows");
  drawCentred(bar.cutLeft(px(60)), "against", {theme.dim});
  dropDown("baseline", bar.cutLeft(width), runs[baseline].name, [&] {
    chooseRun(bench, baseline,
              [&session](size_t index) { session.setBaseline(index); });
  });
}

void drawOutcome(Rect cell, const Trace &trace, StepIndex step) {
  if (step == none)
    return drawLeft(cell, "not met", {theme.faint, Font::Small});
  Reason reason = trace.decision(step)->reason;
  Look look = lookOf(reason);
  drawIcon(cell, look.glyph, look.color);
  drawLeft(cell, info(reason).name, {look.color, Font::Small});
}

/// Draws a table's titles: the first at the left, and the others, from the
/// right, in cells of `width`.
void drawTitles(Rect &area, llvm::StringRef first,
                llvm::ArrayRef<llvm::StringRef> others, float width,
                decltype(drawLeft) draw) {
  Rect titles = area.cutTop(theme.rowHeight);
  fill(titles, theme.panel);
  titles = tableCells(titles.inset(theme.padding, 0), titles);
  for (llvm::StringRef title : others) {
    Rect cell = titles.cutRight(width);
    draw(cell, title, {theme.dim, Font::Small});
  }
  drawLeft(titles, first, {theme.dim, Font::Small});
}

void drawDecisions(Workbench &bench, const NamedRun &baseline, Rect area) {
  const std::vector<ChangedDecision> &changes =
      bench.digest().comparison.decisions;
  if (changes.empty())
    return emptyState("changes", area, icon::yes,
                      "Both runs decide every call alike.");
  float width = std::min(px(130), area.width() / 4);
  drawTitles(area, "The first difference, then those that follow",
             {"now", baseline.name}, width, drawLeft);
  Region region("changes", area, RegionKind::List);
  visibleRows(changes.size(), [&](size_t index) {
    auto [before, after] = changes[index];
    Rect cells = tableCells(
        (after == none ? row("gone") : stepRow(bench, after)).cells, area);
    drawOutcome(cells.cutRight(width), bench.trace(), after);
    drawOutcome(cells.cutRight(width), baseline.run->trace, before);
    if (index == 0)
      drawRight(cells, "first  ", {theme.changed, Font::Small});
    const Trace &trace = after == none ? baseline.run->trace : bench.trace();
    SiteId site = trace.decision(after == none ? before : after)->site;
    FunctionId caller = trace.sites()[site].caller;
    cells.cutRight(theme.gap);
    drawCall(cells,
             caller == none ? bench.nameOf(none)
                            : bench.names.of(trace.function(caller)),
             bench.names.callee(trace, site));
  });
}

void drawFunctions(Workbench &bench, const NamedRun &baseline, Rect area) {
  const std::vector<ChangedFunction> &changes =
      bench.digest().comparison.functions;
  if (changes.empty())
    return emptyState("sizes", area, icon::yes,
                      "Every function ends at the same size in both runs.");
  float width = px(76);
  drawTitles(area, "Final " + bench.units(), {"change", "now", baseline.name},
             width, drawRight);
  Region region("sizes", area, RegionKind::List);
  visibleRows(changes.size(), [&](size_t index) {
    const ChangedFunction &change = changes[index];
    Rect cells = tableCells(row(change.name.view()).cells, area);
    tooltip(change.name.view());
    auto number = [&](const std::string &text, Color color) {
      Rect cell = cells.cutRight(width);
      drawRight(cell, text, {color});
    };
    number(signedNumber(int64_t{change.opsAfter} - change.opsBefore),
           theme.changed);
    for (uint32_t ops : {change.opsAfter, change.opsBefore})
      number(ops ? grouped(ops) : "gone", theme.dim);
    drawLeft(cells, displayName(change.name.view()), {.isName = true});
  });
}

} // namespace

void ComparePanel::drawKeeper(Workbench &bench, Rect bar) {
  llvm::StringRef text = "Keep this run";
  bool clicked = button("keep run", bar.cutRight(buttonWidth(text)), text);
  bar.cutRight(theme.gap);
  std::string proposed = phrase("run {0}", bench.session.namedRuns().size());
  if (!textField("run name", bar, name, {.hint = proposed}).entered && !clicked)
    return;
  std::string chosen = name.empty() ? proposed : std::exchange(name, "");
  if (chosen == bench.session.namedRuns().front().name)
    return bench.announce("That name is taken by the stock run");
  bench.later([&bench, chosen] { bench.session.keepRun(chosen); });
  bench.announce("Kept as " + chosen);
}

void ComparePanel::drawFinalIr(Workbench &bench, const RunRef &baseline,
                               const Rect &area) {
  for (const Run *run : {baseline.get(), &bench.run()})
    if (!run->finished())
      return emptyState(
          "final IR", area, icon::code,
          run->done() ? "One of the runs did not finish, so it has no final IR."
                      : "Waiting for both runs to finish",
          theme.canvas);
  IrTextRef before = bench.session.finalText(baseline);
  finalIr.draw(bench, area, before,
               bench.digest().isBaseline
                   ? before
                   : bench.session.finalText(bench.runRef()));
}

void ComparePanel::draw(Workbench &bench, Commands &commands, Rect header,
                        Rect area) {
  // The comparison may still be with the baseline that was chosen before.
  NamedRun baseline{bench.session.namedRuns()[bench.session.baseline()].name,
                    bench.digest().baseline};
  if (const Command &both = commands["Compare both inliners"];
      both.enabled() && !header.empty() &&
      button(both.label, controlIn(header.cutRight(buttonWidth(both.label))),
             both.label))
    commands.invoke(both);
  drawChoosers(bench, cutBar(area));
  area.min.y -= theme.gap;
  if (bench.digest().hasOtherInliner)
    return inliners.draw(bench, *baseline.run, area);
  drawKeeper(bench, cutBar(area));
  header = cutHeader(area);
  tab(header, "Decisions", part, Part::Decisions);
  tab(header, "Functions", part, Part::Functions);
  tab(header, "Final IR", part, Part::FinalIr);
  if (part == Part::FinalIr)
    finalIr.drawTools(bench, header);
  header.cutRight(theme.gap);
  drawRight(header,
            sizeChange(bench, baseline.run->trace.moduleOps(),
                       bench.trace().moduleOps()),
            {theme.dim, Font::Small});

  if (part == Part::FinalIr)
    drawFinalIr(bench, baseline.run, area);
  else if (bench.digest().isBaseline)
    emptyState("changes", area, icon::flip,
               "This is the run that others are compared with. Change a "
               "callback, or flip a "
               "call with F, to see what follows.");
  else if (part == Part::Decisions)
    drawDecisions(bench, baseline, area);
  else
    drawFunctions(bench, baseline, area);
}

} // namespace inlinescope
