#include "ui/panels/BreakpointsPanel.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

struct KindWording {
  llvm::StringLiteral name;
  llvm::StringLiteral hint;
};

/// By `Breakpoint::Kind`.
constexpr KindWording kinds[] = {{"Caller", "A function"},
                                 {"Callee", "A function"},
                                 {"Reason", "Choose one"},
                                 {"Dialect", "Choose one"},
                                 {"Growth", "The least size added"}};

const KindWording &wordingOf(Breakpoint::Kind kind) {
  return kinds[static_cast<size_t>(kind)];
}

/// Empty where the value is typed.
std::vector<llvm::StringRef> choicesFor(Breakpoint::Kind kind,
                                        const Trace &trace) {
  std::vector<llvm::StringRef> choices;
  if (kind == Breakpoint::Kind::Reason)
    for (const ReasonInfo &reason : allReasons())
      choices.push_back(reason.name);
  if (kind == Breakpoint::Kind::Dialect)
    for (const DialectUse &dialect : trace.outline().dialects)
      choices.push_back(dialect.name.view());
  return choices;
}

} // namespace

void BreakpointsPanel::add(Workbench &bench) {
  problem = llvm::toString(checkBreakpoint(bench.trace(), draft, bench.names));
  if (!problem.empty())
    return;
  if (!llvm::is_contained(bench.session.breakpoints(), draft))
    bench.toggleBreakpoint(draft);
  draft.value.clear();
}

void BreakpointsPanel::drawAdder(Workbench &bench, Rect bar) {
  dropDown(
      "breakpoint kind", bar.cutLeft(px(84)), wordingOf(draft.kind).name, [&] {
        for (auto [index, kind] : llvm::enumerate(kinds))
          if (menuItem(kind.name, {.checked = &kind == &wordingOf(draft.kind)}))
            draft = {static_cast<Breakpoint::Kind>(index)};
      });
  bar.cutLeft(theme.gap);
  std::vector<llvm::StringRef> choices = choicesFor(draft.kind, bench.trace());
  if (!choices.empty())
    return dropDown("breakpoint value", bar, wordingOf(draft.kind).hint, [&] {
      for (llvm::StringRef choice : choices) {
        if (menuItem(choice)) {
          draft.value = choice;
          add(bench);
        }
      }
    });
  bool clicked = tool("add breakpoint", toolSlot(bar), icon::add, "Add (Enter)",
                      {.enabled = !draft.value.empty()});
  FieldResult field = textField(
      "breakpoint value", bar, draft.value,
      {.hint = wordingOf(draft.kind).hint, .invalid = !problem.empty()});
  if (field.edited)
    problem.clear();
  if (clicked || field.entered)
    add(bench);
}

void BreakpointsPanel::countHits(Workbench &bench) {
  std::pair wanted(bench.revision(), bench.session.breakpoints());
  if (std::exchange(tallied, wanted) == wanted)
    return;
  hits.clear();
  for (const Breakpoint &breakpoint : wanted.second)
    hits.push_back(hitsOf(bench.trace(), breakpoint, bench.names).size());
}

void BreakpointsPanel::draw(Workbench &bench, Rect area) {
  drawAdder(bench, cutBar(area));
  if (!problem.empty()) {
    Rect bar = cutBar(area);
    drawLeft(bar, problem, {theme.failure, Font::Body, true});
  }
  countHits(bench);
  std::vector<Breakpoint> &breakpoints = bench.session.breakpoints();
  if (breakpoints.empty())
    return emptyState(
        "breakpoints", area, icon::ring,
        "Add a breakpoint above, or right-click a step or a function. F5 "
        "continues to the next hit, Shift+F5 to the previous one.");
  Region region("breakpoints", area, RegionKind::List);
  visibleRows(breakpoints.size(), [&](size_t index) {
    Breakpoint &breakpoint = breakpoints[index];
    Rect cells = allot({0, theme.rowHeight}).inset(px(4), 0);
    if (tool("remove breakpoint", cells.cutRight(px(26)), icon::no, "Remove"))
      bench.toggleBreakpoint(breakpoint);
    Interaction state = interact("enable breakpoint", cells);
    tooltip(breakpoint.enabled ? "Click to disable" : "Click to enable");
    breakpoint.enabled ^= state.clicked;
    if (state.hovered)
      fill(cells, theme.hover, theme.rounding);
    cells = cells.inset(theme.gap, 0);
    drawIcon(cells, breakpoint.enabled ? icon::dot : icon::ring, theme.failure);
    drawRight(cells, counted(hits[index], "hit"), {theme.dim, Font::Small});
    drawLeft(cells, wordingOf(breakpoint.kind).name, {theme.dim});
    drawLeft(cells, displayName(breakpoint.value),
             {breakpoint.enabled ? theme.text : theme.faint, Font::Body, true});
  });
}

} // namespace inlinescope
