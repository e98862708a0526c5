#include "ui/widgets/Theme.h"

#include "ui/widgets/Fonts.h"

#include <cmath>

namespace inlinescope {
namespace {

constexpr Color rgb(uint32_t value, uint32_t alpha = 255) {
  return IM_COL32(value >> 16, (value >> 8) & 255, value & 255, alpha);
}

constexpr Palette darkPalette = {
    .backdrop = rgb(0x0d0f13),
    .panel = rgb(0x191c22),
    .header = rgb(0x20242c),
    .canvas = rgb(0x14171c),
    .control = rgb(0x2a2f3a),
    .hover = rgb(0xffffff, 18),
    .border = rgb(0x363c48),
    .selection = rgb(0x6ea8fe, 52),
    .text = rgb(0xe0e4eb),
    .dim = rgb(0x9aa3b2),
    .faint = rgb(0x6c7585),
    .accent = rgb(0x6ea8fe),
    .onAccent = rgb(0x0b1220),
    .inlined = rgb(0x3cc9c0),
    .refused = rgb(0xf2a93b),
    .skipped = rgb(0x8b94a4),
    .changed = rgb(0xd79cf5),
    .failure = rgb(0xff7b72),
    .addedLine = rgb(0x3cc9c0, 34),
    .removedLine = rgb(0xff7b52, 36),
    .markedLine = rgb(0x6ea8fe, 44),
    .faultLine = rgb(0xf2a93b, 48),
    .textSelection = rgb(0x6ea8fe, 90),
    .match = rgb(0xf5dc6a, 72),
    .syntax = {rgb(0x8b94a4), rgb(0xc3c9d4), rgb(0x82b4ff), rgb(0xe0e4eb),
               rgb(0xf29fb5), rgb(0xf0d080), rgb(0x6fd0c4), rgb(0xc5a5f0),
               rgb(0xf5ab7a), rgb(0xb0d48a), rgb(0x778194)}};

constexpr Palette lightPalette = {
    .backdrop = rgb(0xd3d8e0),
    .panel = rgb(0xfafbfc),
    .header = rgb(0xeceff3),
    .canvas = rgb(0xffffff),
    .control = rgb(0xdfe3ea),
    .hover = rgb(0x000000, 16),
    .border = rgb(0xc2c8d2),
    .selection = rgb(0x1f63d0, 38),
    .text = rgb(0x1c2129),
    .dim = rgb(0x525c6b),
    .faint = rgb(0x7c8594),
    .accent = rgb(0x1f63d0),
    .onAccent = rgb(0xffffff),
    .inlined = rgb(0x00798a),
    .refused = rgb(0xb25c00),
    .skipped = rgb(0x687282),
    .changed = rgb(0x8a3cbf),
    .failure = rgb(0xc42b2b),
    .addedLine = rgb(0x00a5b5, 36),
    .removedLine = rgb(0xe8552b, 34),
    .markedLine = rgb(0x1f63d0, 34),
    .faultLine = rgb(0xf2a000, 60),
    .textSelection = rgb(0x1f63d0, 70),
    .match = rgb(0xf5c800, 110),
    .syntax = {rgb(0x687282), rgb(0x394150), rgb(0x1857b8), rgb(0x1c2129),
               rgb(0xb02e63), rgb(0x845600), rgb(0x00727a), rgb(0x7440b8),
               rgb(0xb04a10), rgb(0x3c7318), rgb(0x778092)}};

Theme current;

void styleImGui() {
  ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {theme.padding, px(8)};
  style.ItemSpacing = {theme.gap, theme.gap};
  style.FramePadding = {px(7),
                        (theme.controlHeight - theme[Font::Body].size) / 2};
  style.FrameRounding = style.PopupRounding = theme.rounding;
  style.FrameBorderSize = style.PopupBorderSize = style.WindowBorderSize = 1;
  style.ScrollbarSize = px(11);
  style.ScrollbarRounding = px(6);
  style.GrabMinSize = px(24);
  const std::pair<ImGuiCol, Color> colors[] = {
      {ImGuiCol_Text, theme.text},
      {ImGuiCol_TextDisabled, theme.faint},
      {ImGuiCol_WindowBg, theme.backdrop},
      {ImGuiCol_PopupBg, theme.header},
      {ImGuiCol_MenuBarBg, theme.header},
      {ImGuiCol_Border, theme.border},
      {ImGuiCol_Separator, theme.border},
      {ImGuiCol_FrameBg, theme.canvas},
      {ImGuiCol_Header, theme.selection},
      {ImGuiCol_HeaderHovered, theme.selection},
      {ImGuiCol_HeaderActive, theme.selection},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, theme.border},
      {ImGuiCol_ScrollbarGrabHovered, theme.faint},
      {ImGuiCol_ScrollbarGrabActive, theme.dim},
      {ImGuiCol_TextSelectedBg, theme.textSelection},
      {ImGuiCol_NavHighlight, 0},
      {ImGuiCol_ModalWindowDimBg, rgb(0x000000, 110)}};
  for (auto [role, color] : colors)
    style.Colors[role] = ImGui::ColorConvertU32ToFloat4(color);
}

} // namespace

const Theme &theme = current;

llvm::Error setTheme(bool light, float scale) {
  bool rescaled = scale != current.scale || ImGui::GetIO().Fonts->Fonts.empty();
  if (!rescaled && light == current.light)
    return llvm::Error::success();
  static_cast<Palette &>(current) = light ? lightPalette : darkPalette;
  current.light = light;
  current.scale = scale;
  current.padding = px(10);
  current.gap = px(6);
  current.rounding = px(4);
  current.hairline = px(1);
  current.rowHeight = px(22);
  current.controlHeight = px(24);
  current.headerHeight = px(30);
  if (rescaled)
    if (llvm::Error error = loadFonts(current.typefaces))
      return error;
  styleImGui();
  return llvm::Error::success();
}

float px(float length) { return std::round(length * theme.scale); }

Color faded(Color color, float opacity) {
  auto alpha = static_cast<Color>((color >> IM_COL32_A_SHIFT) * opacity);
  return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

} // namespace inlinescope
