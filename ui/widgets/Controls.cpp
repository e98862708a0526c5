#include "ui/widgets/Controls.h"

#include "ui/platform/FrameClock.h"
#include "ui/widgets/Landmarks.h"

#include <imgui_stdlib.h>

#include <numbers>

namespace inlinescope {
namespace {

/// Hashes `id` by its bytes, so that "##" in it means nothing.
class IdScope {
public:
  explicit IdScope(llvm::StringRef id) {
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(id)));
  }
  ~IdScope() { ImGui::PopID(); }
  IdScope(const IdScope &) = delete;
  IdScope &operator=(const IdScope &) = delete;
};

void shade(const Rect &area, Interaction state, float rounding) {
  for (bool layer : {state.hovered, state.held})
    if (layer)
      fill(area, theme.hover, rounding);
}

} // namespace

Interaction interact(llvm::StringRef id, const Rect &area, bool enabled) {
  IdScope scope(id);
  ImGui::SetCursorScreenPos(area.min);
  bool clicked = ImGui::InvisibleButton(
      "control", {std::max(area.width(), 1.0F), std::max(area.height(), 1.0F)});
  addLandmark(Landmark::Kind::Control, id, area);
  if (!enabled)
    return {};
  return {clicked, ImGui::IsItemHovered(), ImGui::IsItemActive()};
}

float buttonWidth(llvm::StringRef text, const ButtonStyle &style) {
  return textWidth(text) + 2 * theme.padding +
         (style.glyph.empty() ? 0 : px(19));
}

bool button(llvm::StringRef id, llvm::StringRef text,
            const ButtonStyle &style) {
  return button(id, allot({buttonWidth(text, style), theme.controlHeight}),
                text, style);
}

bool button(llvm::StringRef id, const Rect &area, llvm::StringRef text,
            const ButtonStyle &style) {
  Interaction state = interact(id, area, style.enabled);
  bool primary = style.primary && style.enabled;
  fill(area, primary ? theme.accent : theme.control, theme.rounding);
  shade(area, state, theme.rounding);
  Color ink = primary         ? theme.onAccent
              : style.enabled ? theme.text
                              : theme.faint;
  Rect inside = area.inset(theme.padding - 1, 0);
  if (!style.glyph.empty())
    drawIcon(inside, style.glyph, ink);
  drawCentred(inside, text, {ink});
  return state.clicked;
}

bool tool(llvm::StringRef id, const Rect &area, llvm::StringRef face,
          llvm::StringRef help, ToolStyle style) {
  Interaction state = interact(id, area, style.enabled);
  if (style.active)
    fill(area, theme.selection, theme.rounding);
  shade(area, state, theme.rounding);
  Color ink = state.hovered ? theme.text : theme.dim;
  if (style.active || !style.enabled)
    ink = style.enabled ? theme.accent : faded(theme.faint, 0.6F);
  drawCentred(area, face, {ink, Font::Small});
  tooltip(help);
  return state.clicked;
}

Rect toolSlot(Rect &bar) { return controlIn(bar.cutRight(px(26))); }

Rect controlIn(const Rect &slot) {
  float top = std::floor(slot.centre().y - theme.controlHeight / 2);
  return {{slot.min.x, top}, {slot.max.x, top + theme.controlHeight}};
}

bool link(llvm::StringRef id, llvm::StringRef text, TextStyle style) {
  Rect area = allot({textWidth(text, style.font), theme[style.font].size});
  Interaction state = interact(id, area);
  drawCentred(area, text, style);
  if (state.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    fill(area.cutBottom(theme.hairline), style.color);
  }
  return state.clicked;
}

bool toggle(llvm::StringRef id, llvm::StringRef text, bool on) {
  Rect area = allot({0, theme.rowHeight});
  Interaction state = interact(id, area);
  Rect track = Rect::around(area.cutRight(px(28)).centre(), {px(28), px(16)});
  area.cutRight(theme.gap);
  drawLeft(area, text, {on ? theme.changed : theme.text});
  fill(track, on ? theme.changed : theme.border, px(8));
  shade(track, state, px(8));
  ImVec2 knob(on ? track.max.x - px(8) : track.min.x + px(8), track.centre().y);
  ImGui::GetWindowDrawList()->AddCircleFilled(knob, px(5),
                                              on ? theme.onAccent : theme.dim);
  return state.clicked;
}

std::optional<SliderMove> slider(llvm::StringRef id, const Rect &area,
                                 float fraction) {
  Interaction state = interact(id, area);
  Rect track = Rect::around(area.centre(), {area.width() - px(14), px(4)});
  std::optional<SliderMove> move;
  if (state.held &&
      (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
    fraction = std::clamp(
        (ImGui::GetMousePos().x - track.min.x) / track.width(), 0.0F, 1.0F);
    move = {fraction, ImGui::IsItemActivated()};
  }
  fill(track, theme.border, px(2));
  Rect covered = track.cutLeft(track.width() * fraction);
  fill(covered, theme.accent, px(2));
  ImGui::GetWindowDrawList()->AddCircleFilled(
      {covered.max.x, covered.centre().y}, px(state.hovered ? 7 : 6),
      theme.accent);
  return move;
}

FieldResult textField(llvm::StringRef id, const Rect &area, std::string &text,
                      const FieldStyle &style) {
  IdScope scope(id);
  ImGui::SetCursorScreenPos(area.min);
  ImGui::SetNextItemWidth(area.width());
  if (style.takeFocus)
    ImGui::SetKeyboardFocusHere();
  std::string before = text;
  std::string hint = elided(style.hint, area.width() - px(14), {});
  FieldResult result;
  result.entered = ImGui::InputTextWithHint(
      "##field", hint.c_str(), &text,
      ImGuiInputTextFlags_EnterReturnsTrue |
          (style.selectAll ? ImGuiInputTextFlags_AutoSelectAll : 0));
  result.edited = text != before;
  result.committed = result.entered || ImGui::IsItemDeactivatedAfterEdit();
  result.active = ImGui::IsItemActive();
  if (style.invalid || result.active)
    outline(area, style.invalid ? theme.failure : theme.accent, theme.rounding);
  addLandmark(Landmark::Kind::Control, id, area);
  return result;
}

Row row(llvm::StringRef id, bool selected, float height) {
  Rect area = allot({0, height});
  Interaction state = interact(id, area);
  shade(area, {.hovered = state.hovered}, 0);
  if (selected) {
    fill(area, theme.selection);
    fill(Rect(area).cutLeft(px(2)), theme.accent);
  }
  return {state, area.inset(theme.padding, 0)};
}

void visibleRows(size_t count, llvm::function_ref<void(size_t)> drawRow,
                 std::optional<size_t> reveal) {
  if (reveal) {
    float top = ImGui::GetCursorPosY() + *reveal * theme.rowHeight;
    float height = ImGui::GetWindowHeight();
    float offset = top - ImGui::GetScrollY();
    if (offset < 0 || offset > height - theme.rowHeight)
      ImGui::SetScrollY(std::max(0.0F, top - std::floor(height / 2)));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), theme.rowHeight);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd;
         ++index) {
      ImGui::PushID(index);
      drawRow(index);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
}

void drawSpinner(Rect &area) {
  constexpr double turn = 2 * std::numbers::pi;
  auto angle = static_cast<float>(std::fmod(now(), 1.0) * turn);
  ImDrawList &list = *ImGui::GetWindowDrawList();
  list.PathArcTo(area.cutLeft(px(14)).centre(), px(5), angle, angle + 4.2F, 16);
  list.PathStroke(theme.accent, 0, px(2));
  area.cutLeft(theme.gap);
  // Slowly, since the engine may want the same cores.
  requestFrameAt(now() + 0.1);
}

void copyToClipboard(llvm::StringRef text) {
  ImGui::SetClipboardText(text.str().c_str());
}

} // namespace inlinescope
