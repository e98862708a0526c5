#include "ui/panels/IrView.h"

#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/platform/FrameClock.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Dimming at once would flicker at every step.
constexpr double dimDelay = 0.12;
constexpr size_t stackEntriesShown = 12;

/// The function that a symbol names; of several, the one nearest in nesting to
/// the function that is shown.
FunctionId functionAt(Workbench &bench, const CodeSpot &spot) {
  if (!spot.token || spot.token->kind != TokenKind::Symbol)
    return none;
  const std::vector<Function> &functions = bench.trace().outline().functions;
  FunctionId shown = spot.row.listing->source->function;
  llvm::StringRef scope =
      shown < functions.size() ? functions[shown].name.view() : "";
  std::string symbol = symbolName(spot.token->text);
  FunctionId best = none;
  ptrdiff_t bestShared = -1;
  for (auto [id, function] : llvm::enumerate(functions)) {
    if (function.symbol.view() != symbol)
      continue;
    llvm::StringRef modules = function.name.view().drop_back(symbol.size());
    ptrdiff_t shared = scope.starts_with(modules) ? modules.size() + 1 : 0;
    if (shared > bestShared) {
      best = id;
      bestShared = shared;
    }
  }
  return best;
}

StepIndex broughtBy(Workbench &bench, const CodeSpot &spot) {
  const std::vector<IrLine> &lines = spot.row.listing->source->lines;
  StepIndex step =
      spot.row.line < lines.size() ? lines[spot.row.line].broughtBy : none;
  return step < bench.trace().size() && bench.trace().decision(step) ? step
                                                                     : none;
}

std::vector<SourceLocation> stackAt(const CodeSpot &spot) {
  return spot.row.listing->source->inlineStack(spot.row.line,
                                               stackEntriesShown);
}

std::string stackEntry(size_t depth, SourceLocation location) {
  return phrase("{0} {1}", depth == 0 ? "Written at" : "inlined at",
                location.known() ? shortLocation(location)
                                 : "an unknown place");
}

void hover(Workbench &bench, const CodeSpot &spot) {
  if (FunctionId function = functionAt(bench, spot); function != none) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return showTooltip([&] { describeFunction(bench, function); });
  }
  bool isOnOp =
      spot.inGutter || (spot.token && spot.token->kind == TokenKind::Op);
  std::vector<SourceLocation> stack =
      isOnOp ? stackAt(spot) : std::vector<SourceLocation>();
  if (stack.empty())
    return;
  showTooltip([&] {
    for (auto [depth, location] : llvm::enumerate(stack))
      paragraph(stackEntry(depth, location),
                {depth == 0 ? theme.text : theme.dim});
    if (StepIndex step = broughtBy(bench, spot); step != none)
      paragraph(phrase("Brought by step {0:N}, which inlined {1}. Click the "
                       "line number to go there.",
                       step,
                       bench.names.callee(bench.trace(),
                                          bench.trace().decision(step)->site)),
                {theme.inlined});
  });
}

void click(Workbench &bench, const CodeSpot &spot) {
  if (FunctionId function = functionAt(bench, spot); function != none)
    return bench.inspect(function);
  if (!spot.inGutter)
    return;
  if (StepIndex step = broughtBy(bench, spot); step != none)
    return bench.jump(step);
  if (std::vector<SourceLocation> stack = stackAt(spot); !stack.empty())
    bench.showSource(stack.front());
}

void menuItems(Workbench &bench, const CodeSpot &spot) {
  if (FunctionId function = functionAt(bench, spot); function != none) {
    functionMenuItems(bench, function);
    return ImGui::Separator();
  }
  StepIndex step = broughtBy(bench, spot);
  if (menuItem("Go to the step that brought it", {.enabled = step != none}))
    bench.jump(step);
  std::vector<SourceLocation> stack = stackAt(spot);
  for (auto [depth, location] : llvm::enumerate(stack)) {
    ImGui::PushID(depth);
    if (menuItem(stackEntry(depth, location), {.enabled = location.known()}))
      bench.showSource(location);
    ImGui::PopID();
  }
  ImGui::Separator();
}

} // namespace

const PageRef &IrView::leadingPage(const Workbench &bench) const {
  const DiffPages &pages = source.pages();
  return bench.preferences.sideBySide && pages.left ? pages.left
                                                    : pages.unified;
}

void IrView::revealNextChange(const Page &page, uint32_t from) {
  auto isChanged = [&](size_t row) {
    return page.rows[row].change != LineChange::Same || !page.rows[row].listing;
  };
  for (size_t i = 0; i < page.rows.size(); ++i) {
    size_t row = (from + i) % page.rows.size();
    if (isChanged(row) && (row == 0 || !isChanged(row - 1))) {
      changeRow = row;
      return first.reveal(row);
    }
  }
  first.reveal(0);
}

void IrView::drawTools(Workbench &bench, Rect &header) {
  const DiffPages &pages = source.pages();
  ImGui::PushID(id);
  bool &sideBySide = bench.preferences.sideBySide;
  if (tool("side by side", toolSlot(header), icon::columns,
           "Diffs side by side (D)", {.active = sideBySide}))
    sideBySide = !sideBySide;
  bool differs = pages.added + pages.removed > 0;
  if (tool("next change", toolSlot(header), icon::down, "Next change",
           {.enabled = differs}))
    revealNextChange(*leadingPage(bench), changeRow + 1);
  ImGui::PopID();
  header.cutRight(px(4));
  if (differs) {
    drawRight(header, phrase("-{0:N}", pages.removed),
              {theme.failure, Font::Small});
    drawRight(header, phrase("+{0:N}", pages.added),
              {theme.inlined, Font::Small});
  }
}

void IrView::drawPage(Workbench &bench, CodeView &view, const Rect &area,
                      const PageRef &page, llvm::ArrayRef<IrMark> marks,
                      bool stale) {
  llvm::SmallVector<LineMark> rows;
  for (IrMark mark : marks)
    rows.push_back(mark.isFault
                       ? LineMark{page->rowOf(mark.line), theme.faultLine,
                                  theme.refused, icon::no}
                       : LineMark{page->rowOf(mark.line), theme.markedLine,
                                  theme.accent, icon::collapsed});
  view.draw(area, page,
            {rows, [&](const CodeSpot &spot) { hover(bench, spot); },
             [&](const CodeSpot &spot) { click(bench, spot); },
             [&](const CodeSpot &spot) { menuItems(bench, spot); }, stale});
}

void IrView::draw(Workbench &bench, Rect area, const IrTextRef &before,
                  const IrTextRef &after, llvm::ArrayRef<IrMark> marks) {
  bool fresh = before && after &&
               source.show(before, after, languageOf(bench.trace().outline()));
  if (fresh)
    staleSince.reset();
  else
    staleSince = staleSince.value_or(now());
  const PageRef &page = leadingPage(bench);
  if (!page)
    return emptyState(id, area, icon::code, "Printing the IR", theme.canvas);

  if (fresh)
    shownMarks.assign(marks.begin(), marks.end());
  auto mark =
      llvm::find_if(shownMarks, [](IrMark own) { return own.line != none; });
  std::pair wanted(page, mark == shownMarks.end() ? none : mark->line);
  if (std::exchange(revealed, wanted) != wanted) {
    if (wanted.second == none)
      revealNextChange(*page, 0);
    else
      first.reveal(changeRow = page->rowOf(wanted.second));
  }

  bool stale = !fresh && hasPassed(*staleSince + dimDelay);
  if (page != source.pages().left)
    return drawPage(bench, first, area, page, shownMarks, stale);
  drawPage(bench, first, area.cutLeft(std::floor(area.width() / 2)), page,
           shownMarks, stale);
  area.cutLeft(px(2));
  drawPage(bench, second, area, source.pages().right, {}, stale);
  CodeView::scrollTogether(first, second);
}

} // namespace inlinescope
