#include "ui/widgets/Menus.h"

#include "ui/platform/Keys.h"
#include "ui/widgets/Landmarks.h"

namespace inlinescope {
namespace {

/// Regions change the spacing, and a popup would inherit that.
class PopupSpacing {
public:
  PopupSpacing(ImVec2 padding, ImVec2 spacing) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
  }
  ~PopupSpacing() { ImGui::PopStyleVar(2); }
  PopupSpacing(const PopupSpacing &) = delete;
  PopupSpacing &operator=(const PopupSpacing &) = delete;
};

void drawItems(Contents items) {
  LandmarkScope scope("menu");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
  items();
  ImGui::PopStyleVar();
  if (takeKey({GLFW_KEY_ESCAPE}))
    ImGui::CloseCurrentPopup();
}

} // namespace

bool menuItem(llvm::StringRef text, const MenuStyle &style) {
  float wanted = textWidth(text) + textWidth(style.note, Font::Small) + px(64);
  // The dummy widens the menu, and the item then spans whatever width it has.
  ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect area =
      Rect::at(corner, {ImGui::GetContentRegionAvail().x, theme.rowHeight});
  ImGui::Dummy({std::min(wanted, px(640)), theme.rowHeight});
  Interaction state = interact(text, area, style.enabled);
  if (state.hovered)
    fill(area, theme.selection, theme.rounding);
  area = area.inset(theme.gap, 0);
  drawIcon(area, style.checked ? llvm::StringRef(icon::yes) : "", theme.accent);
  drawLeft(area, text,
           {style.enabled ? theme.text : theme.faint, Font::Body, true});
  drawRight(area, style.note, {theme.faint, Font::Small});
  if (state.clicked)
    ImGui::CloseCurrentPopup();
  return state.clicked;
}

void barMenu(const char *title, Contents items) {
  PopupSpacing spacing({px(4), px(5)}, {px(16), theme.gap});
  ImVec2 corner = ImGui::GetCursorScreenPos();
  addLandmark(Landmark::Kind::Control, title,
              Rect::at(corner, {textWidth(title), theme.controlHeight}));
  if (ImGui::BeginMenu(title)) {
    drawItems(items);
    ImGui::EndMenu();
  }
}

void popupMenu(llvm::StringRef id, bool open, Contents items,
               const Rect *anchor) {
  PopupSpacing spacing({px(4), px(5)}, {0, 0});
  std::string name = std::to_string(std::hash<std::string_view>()(id));
  if (open)
    ImGui::OpenPopup(name.c_str());
  if (!ImGui::IsPopupOpen(name.c_str()))
    return;
  if (anchor) {
    // Towards the middle of the window, where there is room.
    ImVec2 screen = ImGui::GetIO().DisplaySize;
    bool leftwards = anchor->min.x > screen.x * 0.6F;
    bool upwards = anchor->min.y > screen.y * 0.6F;
    ImGui::SetNextWindowPos({leftwards ? anchor->max.x : anchor->min.x,
                             upwards ? anchor->min.y : anchor->max.y},
                            ImGuiCond_Always, ImVec2(leftwards, upwards));
  }
  if (ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove)) {
    drawItems(items);
    ImGui::EndPopup();
  }
}

bool wantsContextMenu() {
  return ImGui::IsItemHovered() &&
         ImGui::IsMouseReleased(ImGuiMouseButton_Right);
}

void dropDown(llvm::StringRef id, const Rect &area, llvm::StringRef current,
              Contents items, Color color) {
  bool clicked = button(id, area, "");
  Rect inside = area.inset(px(7), 0);
  drawRight(inside, icon::expanded, {theme.dim, Font::Small});
  drawLeft(inside, current, {color});
  popupMenu(id, clicked, items, &area);
}

bool dialog(const char *id, bool open, llvm::StringRef title, float width,
            Contents contents) {
  if (open && !ImGui::IsPopupOpen(id))
    ImGui::OpenPopup(id);
  if (!ImGui::IsPopupOpen(id))
    return false;
  PopupSpacing spacing({px(18), px(16)}, {px(8), px(8)});
  ImVec2 screen = ImGui::GetIO().DisplaySize;
  width = std::min(width, screen.x - px(24));
  ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - px(24)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 2 * theme.rounding);
  bool shown = ImGui::BeginPopupModal(id, nullptr,
                                      ImGuiWindowFlags_NoTitleBar |
                                          ImGuiWindowFlags_NoMove |
                                          ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  if (!shown)
    return false;
  if (open) {
    LandmarkScope scope(id);
    label(title, {theme.text, Font::Title});
    contents();
  } else {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return open && takeKey({GLFW_KEY_ESCAPE});
}

bool anyPopupIsOpen() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId |
                                    ImGuiPopupFlags_AnyPopupLevel);
}

} // namespace inlinescope
