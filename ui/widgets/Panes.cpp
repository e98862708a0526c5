#include "ui/widgets/Panes.h"

#include "ui/platform/ImGuiCompat.h"

namespace inlinescope {

Region::Region(const char *id, const Rect &area, RegionKind kind, Color ground)
    : scope(id) {
  addLandmark(Landmark::Kind::Region, id, area);
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoNav;
  if (kind == RegionKind::Code)
    flags |= ImGuiWindowFlags_HorizontalScrollbar;
  if (kind == RegionKind::Fixed)
    flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::SetCursorScreenPos(area.min);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ground);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      kind == RegionKind::Form ? ImVec2(theme.padding, px(8))
                                               : ImVec2());
  compat::beginPaddedChild(
      id, {std::max(area.width(), 1.0F), std::max(area.height(), 1.0F)}, flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

Region::~Region() { ImGui::EndChild(); }

Rect split(llvm::StringRef id, Rect &area, Axis axis, double &share) {
  bool columns = axis == Axis::Columns;
  float ImVec2::*along = columns ? &ImVec2::x : &ImVec2::y;
  auto cut = columns ? &Rect::cutLeft : &Rect::cutTop;
  float start = area.min.*along;
  float extent = std::max(area.size().*along, 1.0F);
  double least = std::min(0.4F, px(columns ? 230 : 110) / extent);
  Rect first =
      (area.*cut)(std::round(extent * std::clamp(share, least, 1 - least)));
  Rect handle = (area.*cut)(px(4));
  Interaction state = interact(id, handle);
  if (state.hovered || state.held) {
    ImGui::SetMouseCursor(columns ? ImGuiMouseCursor_ResizeEW
                                  : ImGuiMouseCursor_ResizeNS);
    fill(handle, faded(theme.accent, 0.6F));
  }
  if (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
    share = std::clamp<double>((ImGui::GetMousePos().*along - start - px(2)) /
                                   extent,
                               least, 1 - least);
  return first;
}

Rect cutHeader(Rect &pane) {
  Rect header = pane.cutTop(theme.headerHeight);
  fill(header, theme.header);
  return header.inset(px(3), 0);
}

Rect cutBar(Rect &pane) {
  Rect bar = pane.cutTop(theme.controlHeight + 2 * theme.gap);
  fill(bar, theme.panel);
  return bar.inset(theme.gap, theme.gap);
}

Rect tableCells(Rect cells, const Rect &table) {
  cells.max.x = table.max.x - theme.padding - ImGui::GetStyle().ScrollbarSize;
  return cells;
}

bool tab(Rect &header, llvm::StringRef text, bool selected, Color mark) {
  Rect area = header.cutLeft(textWidth(text, Font::Strong) + px(16));
  Interaction state = interact(text, area);
  drawCentred(area, text,
              {selected || state.hovered ? theme.text : theme.dim,
               selected ? Font::Strong : Font::Body});
  if (mark)
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {area.max.x - px(4), area.min.y + px(9)}, px(3), mark);
  if (selected)
    fill(area.inset(px(6), 0).cutBottom(px(2)), theme.accent);
  return state.clicked;
}

void emptyState(const char *id, const Rect &area, llvm::StringRef glyph,
                llvm::StringRef text, Color ground) {
  Region region(id, area, RegionKind::Fixed, ground);
  float width = std::min(
      {area.width() - 2 * theme.padding, px(340), textWidth(text) + 1});
  Rect block = Rect::around(area.centre(), {width, px(84)}).within(area);
  drawCentred(block.cutTop(px(34)), glyph, {theme.faint, Font::Title});
  ImGui::SetCursorScreenPos({std::floor(block.min.x), std::floor(block.min.y)});
  Narrower narrower(ImGui::GetContentRegionAvail().x - width);
  paragraph(text, {theme.dim});
}

void card(Color tint, llvm::function_ref<void()> contents) {
  // The ground is drawn last, once its size is known, but goes underneath.
  ImDrawListSplitter layers;
  ImDrawList *list = ImGui::GetWindowDrawList();
  layers.Split(list, 2);
  layers.SetCurrentChannel(list, 1);
  Rect area = Rect::at(ImGui::GetCursorScreenPos(), {roomLeft(), 0});
  float margin = px(8);
  ImGui::SetCursorScreenPos(area.min + ImVec2(margin, margin));
  ImGui::BeginGroup();
  {
    Narrower narrower(margin);
    contents();
  }
  ImGui::EndGroup();
  area.max.y = ImGui::GetItemRectMax().y + margin;
  layers.SetCurrentChannel(list, 0);
  fill(area, faded(tint, 0.09F), theme.rounding);
  outline(area, faded(tint, 0.3F), theme.rounding);
  layers.Merge(list);
  ImGui::SetCursorScreenPos(area.min);
  ImGui::Dummy(area.size());
}

} // namespace inlinescope
