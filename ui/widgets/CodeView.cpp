#include "ui/widgets/CodeView.h"

#include "core/browse/TextLines.h"
#include "core/trace/Wording.h"
#include "ui/platform/FrameClock.h"
#include "ui/platform/Keys.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Visits each mention of a value or block in the row.
void forEachMention(const PageRow &row,
                    llvm::function_ref<void(llvm::StringRef, Mention)> visit) {
  if (!row.listing || !isIr(row.listing->language))
    return;
  llvm::ArrayRef<Mention> mentions = row.listing->names.mentions(row.line);
  for (const Token &token : tokenize(row.text(), row.listing->language))
    if (token.kind == TokenKind::Value || token.kind == TokenKind::Block)
      visit(token.text, mentions.consume_front());
}

size_t columnOf(llvm::StringRef line, const char *place) {
  return columnCount(line.take_front(place - line.begin()));
}

} // namespace

/// Where rows and columns are on the screen in this frame.
struct CodeView::Grid {
  /// What is in sight, without the scroll bars.
  Rect view;
  float gutter;
  /// Of row 0, column 0.
  ImVec2 origin;
  ImVec2 cell;

  Rect cells(uint32_t row, size_t from, size_t to) const {
    return Rect::at(origin + ImVec2(from * cell.x, row * cell.y),
                    {(to - from) * cell.x, cell.y});
  }
  Rect line(uint32_t row) const {
    return Rect::at({view.min.x, origin.y + row * cell.y},
                    {view.width(), cell.y});
  }
  uint32_t rowAt(float y, size_t rows) const {
    return static_cast<uint32_t>(
        std::clamp<float>((y - origin.y) / cell.y, 0, rows - 1));
  }
  size_t columnAt(float x) const {
    return static_cast<size_t>(std::max(0.0F, (x - origin.x) / cell.x));
  }
};

void CodeView::reveal(uint32_t row) {
  if (row != none)
    revealing = Position{row, 0};
}

void CodeView::scrollTogether(CodeView &a, CodeView &b) {
  if (a.scrolled)
    b.partnerOffset = a.scrollOffset;
  else if (b.scrolled)
    a.partnerOffset = b.scrollOffset;
}

void CodeView::adopt(const PageRef &next) {
  page = next;
  anchor = caret = {};
  entityListing = nullptr;
  menuSpot = {};
  matches = finding && !needle.empty() ? page->rowsWith(needle)
                                       : std::vector<uint32_t>();
  match = 0;
}

void CodeView::selectAll() {
  anchor = {};
  caret = {static_cast<uint32_t>(page->rows.size()), 0};
}

std::string CodeView::selectedText() const {
  auto [from, to] = std::minmax(anchor, caret);
  std::string text;
  for (uint32_t row = from.row; row <= to.row && row < page->rows.size();
       ++row) {
    llvm::StringRef line = page->rows[row].text();
    text += line.slice(row == from.row ? offsetOfColumn(line, from.column) : 0,
                       row == to.row ? offsetOfColumn(line, to.column)
                                     : line.size());
    if (row != to.row && page->rows[row].listing)
      text += '\n';
  }
  return text;
}

void CodeView::takeKeys() {
  if (!focused || anyPopupIsOpen())
    return;
  if (takeKey(ctrl(GLFW_KEY_F)))
    finding = focusFind = true;
  if (finding && takeKey({GLFW_KEY_ESCAPE}))
    finding = false;
  if (ImGui::GetIO().WantTextInput)
    return;
  if (takeKey(ctrl(GLFW_KEY_A)))
    selectAll();
  if (takeKey(ctrl(GLFW_KEY_C)) && anchor != caret)
    copyToClipboard(selectedText());
}

void CodeView::goToMatch(int stride) {
  if (matches.empty())
    return;
  match = (match + matches.size() + stride) % matches.size();
  llvm::StringRef line = page->rows[matches[match]].text();
  anchor = {matches[match],
            columnCount(line.take_front(line.find_insensitive(needle)))};
  caret = {anchor.row, anchor.column + columnCount(needle)};
  revealing = caret;
}

void CodeView::drawFindBar(Rect bar) {
  ImGui::PushID(id);
  if (tool("close find", toolSlot(bar), icon::no, "Close (Esc)"))
    finding = false;
  if (tool("next match", toolSlot(bar), icon::down, "Next line (Enter)"))
    goToMatch(1);
  if (tool("previous match", toolSlot(bar), icon::up,
           "Previous line (Shift+Enter)"))
    goToMatch(-1);
  if (!needle.empty())
    drawRight(bar,
              phrase("{0} of {1}", match + !matches.empty(), matches.size()),
              {theme.dim, Font::Small});
  FieldResult field = textField("find", bar, needle,
                                {.hint = "Find",
                                 .invalid = matches.empty() && !needle.empty(),
                                 .takeFocus = std::exchange(focusFind, false)});
  if (field.edited) {
    adopt(page);
    goToMatch(0);
  }
  if (field.entered) {
    goToMatch(ImGui::GetIO().KeyShift ? -1 : 1);
    focusFind = true;
  }
  ImGui::PopID();
}

void CodeView::scroll(const Grid &grid) {
  ImVec2 offset(ImGui::GetScrollX(), ImGui::GetScrollY());
  scrolled = length(offset - std::exchange(scrollOffset, offset)) != 0;
  if (std::optional<ImVec2> partner =
          std::exchange(partnerOffset, std::nullopt))
    scrollTarget = scrollOffset = *partner;
  if (!revealing)
    return;
  Rect target =
      grid.cells(revealing->row, revealing->column, revealing->column);
  // Leave a line of context, and prefer to show what follows.
  if (target.min.y < grid.view.min.y + grid.cell.y ||
      target.max.y > grid.view.max.y - 2 * grid.cell.y)
    offset.y = std::max(0.0F, (revealing->row - std::floor(grid.view.height() /
                                                           grid.cell.y / 3)) *
                                  grid.cell.y);
  if (target.min.x < grid.view.min.x + grid.gutter ||
      target.min.x > grid.view.max.x)
    offset.x =
        std::max(0.0F, revealing->column * grid.cell.x - grid.view.width() / 2);
  scrollTarget = offset;
  revealing.reset();
  requestFrame();
}

void CodeView::selectEntity(const CodeSpot &spot) {
  entityListing = nullptr;
  forEachMention(spot.row, [&](llvm::StringRef text, Mention mention) {
    if (spot.token && text.data() == spot.token->text.data()) {
      entityListing = spot.row.listing;
      entity = mention.entity;
    }
  });
}

void CodeView::handlePointer(const Grid &grid, const CodeHooks &hooks) {
  Interaction state = interact(id, grid.view, !hooks.stale);
  bool opensMenu = state.hovered && wantsContextMenu();
  ImVec2 pointer = ImGui::GetMousePos();
  if (state.hovered || state.held) {
    uint32_t row = grid.rowAt(pointer.y, page->rows.size());
    CodeSpot spot{
        page->rows[row], {}, pointer.x < grid.view.min.x + grid.gutter};
    llvm::StringRef line = spot.row.text();
    const char *place =
        line.begin() + offsetOfColumn(line, grid.columnAt(pointer.x));
    bool onLine = grid.line(row).contains(pointer) && spot.row.listing;
    if (onLine && !spot.inGutter)
      for (const Token &token : tokenize(line, spot.row.listing->language))
        if (token.text.begin() <= place && place < token.text.end())
          spot.token = token;

    if (state.held)
      caret = {row, std::min(grid.columnAt(pointer.x + grid.cell.x / 2),
                             columnCount(line))};
    if (ImGui::IsItemActivated() && !ImGui::GetIO().KeyShift)
      anchor = caret;
    if (state.held && !grid.view.contains(pointer)) {
      scrollTarget = scrollOffset + (pointer - grid.view.centre()) * 0.05F;
      requestFrame();
    }
    if (state.clicked && anchor == caret) {
      selectEntity(spot);
      if (hooks.click && onLine)
        hooks.click(spot);
    }
    if (opensMenu)
      menuSpot = spot;
    if (hooks.hover && onLine && !state.held)
      hooks.hover(spot);
  }
  popupMenu("code menu", opensMenu, [&] {
    if (hooks.menuItems && menuSpot.row.listing)
      hooks.menuItems(menuSpot);
    if (menuItem("Copy", {.note = "Ctrl+C", .enabled = anchor != caret}))
      copyToClipboard(selectedText());
    if (menuItem("Select all", {.note = "Ctrl+A"}))
      selectAll();
    if (menuItem("Find", {.note = "Ctrl+F"}))
      finding = focusFind = true;
  });
}

void CodeView::drawHighlights(const Grid &grid, uint32_t index) const {
  const PageRow &row = page->rows[index];
  llvm::StringRef line = row.text();
  auto cellsOf = [&](llvm::StringRef part) {
    size_t column = columnOf(line, part.begin());
    return grid.cells(index, column, column + columnCount(part));
  };
  if (finding && !needle.empty())
    for (size_t at = 0; (at = line.find_insensitive(needle, at)) != line.npos;
         at += needle.size())
      fill(cellsOf(line.substr(at, needle.size())), theme.match, px(2));
  if (row.listing == entityListing)
    forEachMention(row, [&](llvm::StringRef text, Mention mention) {
      if (mention.entity != entity)
        return;
      fill(cellsOf(text), theme.match, px(2));
      addLandmark(Landmark::Kind::Code, "mention", cellsOf(text));
      if (mention.defines)
        outline(cellsOf(text), theme.refused, px(2));
    });
  auto [from, to] = std::minmax(anchor, caret);
  if (from != to && from.row <= index && index <= to.row)
    fill(grid.cells(index, index == from.row ? from.column : 0,
                    index == to.row ? to.column : columnCount(line) + 1),
         theme.textSelection);
}

void CodeView::drawRow(const Grid &grid, uint32_t index,
                       const CodeHooks &hooks) const {
  const PageRow &row = page->rows[index];
  Rect area = grid.line(index);
  if (!row.listing)
    return fill(area, faded(theme.hover, 0.4F));
  LineMark mark{.ink = theme.faint};
  if (row.change == LineChange::Added)
    mark = {index, theme.addedLine, theme.inlined, icon::add};
  if (row.change == LineChange::Removed)
    mark = {index, theme.removedLine, theme.failure, icon::dash};
  for (const LineMark &own : hooks.marks)
    if (own.row == index)
      mark = {index, mark.row == none ? own.ground : mark.ground, own.ink,
              own.glyph};
  fill(area, mark.ground);

  Rect gutter = area.cutLeft(grid.gutter);
  drawCentred(gutter.cutRight(px(20)), mark.glyph, {mark.ink, Font::Small});
  // A bar beside the number says that inlining brought the op here.
  const std::vector<IrLine> &lines = row.listing->source->lines;
  if (row.line < lines.size() && lines[row.line].broughtBy != none)
    fill(Rect(gutter).cutLeft(px(3)), faded(theme.inlined, 0.7F));
  drawRight(gutter, std::to_string(row.line + 1), {mark.ink, Font::Small});

  ImGui::GetWindowDrawList()->PushClipRect(area.min, area.max, true);
  drawHighlights(grid, index);
  drawCode(grid.cells(index, 0, 0).min, row.text(), row.listing->language);
  ImGui::GetWindowDrawList()->PopClipRect();
}

void CodeView::draw(Rect area, const PageRef &next, const CodeHooks &hooks) {
  if (next != page)
    adopt(next);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !anyPopupIsOpen())
    focused = area.contains(ImGui::GetMousePos());
  takeKeys();
  if (finding)
    drawFindBar(cutBar(area));

  Grid grid{.cell = {columnWidth(), codeLineHeight()}};
  size_t digits = std::max<size_t>(2, std::to_string(page->rows.size()).size());
  grid.gutter = digits * textWidth("0", Font::Small) + px(28);
  ImVec2 content(grid.gutter + (page->longestLine + 1) * grid.cell.x,
                 page->rows.size() * grid.cell.y + 2 * px(4));
  ImGui::SetNextWindowContentSize(content);
  Region region(id, area, RegionKind::Code, theme.canvas);
  const ImDrawList &list = *ImGui::GetWindowDrawList();
  grid.view = {list.GetClipRectMin(), list.GetClipRectMax()};
  grid.origin = ImGui::GetCursorScreenPos() + ImVec2(grid.gutter, px(4));
  if (page->rows.empty())
    return;

  scroll(grid);
  handlePointer(grid, hooks);
  for (uint32_t row = grid.rowAt(grid.view.min.y, page->rows.size()),
                last = grid.rowAt(grid.view.max.y, page->rows.size());
       row <= last; ++row)
    drawRow(grid, row, hooks);
  if (hooks.stale)
    fill(grid.view, faded(theme.canvas, 0.6F));
  if (std::optional<ImVec2> target =
          std::exchange(scrollTarget, std::nullopt)) {
    ImGui::SetScrollX(target->x);
    ImGui::SetScrollY(target->y);
  }
}

} // namespace inlinescope
