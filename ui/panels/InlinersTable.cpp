#include "ui/panels/InlinersTable.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {
namespace {

using Cells = std::array<std::pair<std::string, Color>, 3>;

float sideWidth() { return px(180); }

/// Cuts one inliner's three columns from the right of `line`.
void drawSide(Rect &line, const Cells &cells, Font font) {
  Rect side = line.cutRight(sideWidth());
  for (auto [cell, width] : llvm::zip(cells, std::array{56, 42, 82})) {
    Rect slot = side.cutLeft(px(width));
    drawRight(slot, cell.first, {cell.second, font});
  }
}

Cells cellsOf(const FunctionResult &result) {
  if (result.ops == 0)
    return {{{}, {}, {"gone", theme.faint}}};
  return {
      {{grouped(result.inlined), result.inlined ? theme.inlined : theme.faint},
       {grouped(result.left), result.left ? theme.refused : theme.faint},
       {grouped(result.ops), theme.dim}}};
}

void drawTitles(Rect &area, const std::array<const Run *, 2> &runs) {
  Rect titles = area.cutTop(2 * theme.rowHeight);
  fill(titles, theme.header);
  titles = tableCells(titles.inset(theme.padding, 0), titles);
  Rect inliners = titles.cutTop(theme.rowHeight);
  for (const Run *run : llvm::reverse(runs)) {
    const Outline &outline = run->trace.outline();
    Rect name = inliners.cutRight(sideWidth());
    name.cutLeft(px(14));
    fill(Rect(name).cutBottom(theme.hairline), theme.border);
    drawCentred(name, inlinerName(outline.inliner), {theme.text, Font::Strong});
    drawSide(titles,
             {{{"inlined", theme.dim},
               {"left", theme.dim},
               {phrase("{0}s", sizeUnit(outline)), theme.dim}}},
             Font::Small);
  }
  drawLeft(titles, "Function, and its calls", {theme.dim, Font::Small});
}

} // namespace

void InlinersTable::refresh(Workbench &bench, const Run &other) {
  std::pair wanted(bench.revision(), query);
  if (std::exchange(refreshed, wanted) == wanted)
    return;
  pairs = sideBySide(bench.run(), other);
  std::erase_if(pairs, [&](const FunctionPair &pair) {
    return !bench.names.matches({.name = pair.name, .symbol = pair.name},
                                query);
  });
}

void InlinersTable::draw(Workbench &bench, const Run &other, Rect area) {
  textField("function search", cutBar(area), query,
            {.hint = "Search functions"});
  refresh(bench, other);
  drawTitles(area, {&bench.run(), &other});
  Region region("inliners", area, RegionKind::List);
  visibleRows(pairs.size(), [&](size_t index) {
    const FunctionPair &pair = pairs[index];
    Row line = row(pair.name.view());
    tooltip([&] { paragraph(demangledName(pair.name.view())); });
    if (line.clicked)
      for (FunctionId function :
           bench.names.find(bench.trace(), pair.name.view()))
        bench.jump(firstStepOf(bench.trace(), function));
    Rect cells = tableCells(line.cells, area);
    for (const FunctionResult &result : llvm::reverse(pair.results))
      drawSide(cells, cellsOf(result), Font::Body);
    drawLeft(cells, bench.names.of({.name = pair.name, .symbol = pair.name}),
             {.isName = true});
  });
}

} // namespace inlinescope
