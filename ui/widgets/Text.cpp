#include "ui/widgets/Text.h"

#include "core/browse/TextLines.h"
#include "core/trace/Wording.h"
#include "ui/platform/FrameClock.h"
#include "ui/platform/ImGuiCompat.h"
#include "ui/widgets/Landmarks.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

constexpr llvm::StringLiteral ellipsis = "…";
constexpr double tooltipDelay = 0.35;
/// A paragraph is measured in every frame, and a symbol can have megabytes.
constexpr size_t longestParagraph = 4000;

/// Where paragraphs wrap inside a tooltip, which has no width of its own.
float tooltipWidth = 0;
float rightMargin = 0;

llvm::StringRef headThatFits(llvm::StringRef text, float width, Font font) {
  const char *rest = text.begin();
  if (!text.empty())
    theme[font].font->CalcTextSizeA(theme[font].size, width, 0, text.begin(),
                                    text.end(), &rest);
  return text.take_front(rest - text.begin());
}

llvm::StringRef tailThatFits(llvm::StringRef text, float width, Font font) {
  size_t start = text.size();
  for (size_t at = start; at-- > 0;) {
    llvm::StringRef character = text.slice(at, start);
    if (columnCount(character) == 0)
      continue;
    width -= textWidth(character, font);
    if (width < 0)
      break;
    start = at;
  }
  return text.drop_front(start);
}

/// Breaks at spaces where it can. ImGui would also break "1,029" and "scf.for".
llvm::StringRef cutLine(llvm::StringRef &text, float width, Font font) {
  llvm::StringRef whole = text.take_until([](char c) { return c == '\n'; });
  llvm::StringRef line = headThatFits(whole, width, font);
  if (line.size() < whole.size()) {
    size_t space = whole.rfind(' ', line.size() + 1);
    if (space != whole.npos && space > 0)
      line = whole.take_front(space);
    else if (line.empty())
      line = whole.take_front(offsetOfColumn(whole, 1));
  }
  text = text.drop_front(line.size());
  if (!text.consume_front(" "))
    text.consume_front("\n");
  return line;
}

/// `alignment` is 0 for left and 1 for right. Returns the width drawn.
float drawAligned(const Rect &area, llvm::StringRef text, TextStyle style,
                  float alignment) {
  std::string shown = elided(text, area.width(), style);
  if (shown.empty())
    return 0;
  const Typeface &typeface = theme[style.font];
  float width = textWidth(shown, style.font);
  ImVec2 corner(std::floor(area.min.x + (area.width() - width) * alignment),
                std::floor(area.centre().y - typeface.size / 2));
  ImGui::GetWindowDrawList()->AddText(typeface.font, typeface.size, corner,
                                      style.color, shown.data(),
                                      shown.data() + shown.size());
  addLandmark(Landmark::Kind::Text, text,
              Rect::at(corner, {width, typeface.size}));
  return width;
}

} // namespace

float textWidth(llvm::StringRef text, Font font) {
  if (text.empty())
    return 0;
  return std::ceil(theme[font]
                       .font
                       ->CalcTextSizeA(theme[font].size, FLT_MAX, 0,
                                       text.begin(), text.end())
                       .x);
}

std::string elided(llvm::StringRef text, float width, TextStyle style) {
  llvm::StringRef line = text.take_until([](char c) { return c == '\n'; });
  if (headThatFits(line, width + 1, style.font).size() == text.size())
    return text.str();
  width -= textWidth(ellipsis, style.font);
  if (width < 0)
    return "";
  llvm::StringRef head =
      headThatFits(line, style.isName ? width * 0.3F : width, style.font);
  llvm::StringRef tail =
      style.isName && line.size() == text.size()
          ? tailThatFits(line, width - textWidth(head, style.font), style.font)
          : "";
  return (head + ellipsis + tail).str();
}

void drawLeft(Rect &area, llvm::StringRef text, TextStyle style) {
  if (!text.empty())
    area.cutLeft(drawAligned(area, text, style, 0) + theme.gap);
}

void drawRight(Rect &area, llvm::StringRef text, TextStyle style) {
  if (!text.empty())
    area.cutRight(drawAligned(area, text, style, 1) + theme.gap);
}

void drawCentred(const Rect &area, llvm::StringRef text, TextStyle style) {
  drawAligned(area, text, style, 0.5F);
}

void drawIcon(Rect &area, llvm::StringRef glyph, Color color) {
  drawCentred(area.cutLeft(px(14)), glyph, {color, Font::Small});
  area.cutLeft(px(5));
}

void drawCall(Rect &area, llvm::StringRef caller, llvm::StringRef callee,
              Color color, Font font) {
  constexpr llvm::StringLiteral arrow = "→";
  float room = area.width() - textWidth(arrow, font) - 2 * theme.gap;
  Rect first = area;
  first.max.x =
      area.min.x + std::max(room * 0.4F, room - textWidth(callee, font));
  area.cutLeft(drawAligned(first, caller, {theme.dim, font, true}, 0) +
               theme.gap);
  drawLeft(area, arrow, {theme.faint, font});
  drawLeft(area, callee, {color, font, true});
}

void fill(const Rect &area, Color color, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, color,
                                            rounding);
}

void outline(const Rect &area, Color color, float rounding, float thickness) {
  ImGui::GetWindowDrawList()->AddRect(area.min, area.max, color, rounding, 0,
                                      thickness);
}

float roomLeft() {
  return tooltipWidth > 0 ? tooltipWidth
                          : ImGui::GetContentRegionAvail().x - rightMargin;
}

Narrower::Narrower(float amount) : amount(amount) { rightMargin += amount; }

Narrower::~Narrower() { rightMargin -= amount; }

Rect allot(ImVec2 size) {
  ImVec2 cursor = ImGui::GetCursorScreenPos();
  bool followsItem = cursor.x > ImGui::GetItemRectMax().x &&
                     cursor.y < ImGui::GetItemRectMax().y;
  if (followsItem && size.x > roomLeft())
    ImGui::NewLine();
  float room = roomLeft();
  size.x = std::max(1.0F, size.x > 0 ? std::min(size.x, room) : room);
  Rect area = Rect::at(ImGui::GetCursorScreenPos(), size);
  ImGui::Dummy(size);
  return area;
}

void label(llvm::StringRef text, TextStyle style) {
  float width = textWidth(text, style.font);
  Rect area = allot({width, theme[style.font].size});
  drawAligned(area, text, style, 0);
  if (width > area.width() && tooltipWidth == 0)
    tooltip(text);
}

void paragraph(llvm::StringRef text, TextStyle style) {
  if (text.empty())
    return;
  std::string shortened;
  if (text.size() > longestParagraph)
    text = shortened =
        (text.take_front(offsetOfColumn(text, longestParagraph)) + ellipsis)
            .str();
  const Typeface &typeface = theme[style.font];
  Rect area = Rect::at(ImGui::GetCursorScreenPos(), {});
  float width = roomLeft();
  for (llvm::StringRef rest = text; !rest.empty();
       area.max.y += typeface.size) {
    llvm::StringRef line = cutLine(rest, width, style.font);
    if (line.empty())
      continue;
    ImGui::GetWindowDrawList()->AddText(typeface.font, typeface.size,
                                        {area.min.x, area.max.y}, style.color,
                                        line.begin(), line.end());
    area.max.x = std::max(area.max.x, area.min.x + textWidth(line, style.font));
  }
  ImGui::Dummy(area.size());
  addLandmark(Landmark::Kind::Text, text, area);
}

void prose(llvm::StringRef text, Color color) {
  float pitch = px(19);
  Rect area = Rect::at(ImGui::GetCursorScreenPos(), {roomLeft(), pitch});
  Rect line = area;
  Color codeColor = theme.syntax[static_cast<size_t>(TokenKind::Symbol)];
  bool isCode = false;
  for (llvm::StringRef word : llvm::split(text, ' ')) {
    llvm::SmallVector<std::pair<llvm::StringRef, TextStyle>> pieces;
    float width = 0;
    for (llvm::StringRef piece : llvm::split(word, '`')) {
      isCode ^= !pieces.empty();
      pieces.emplace_back(piece, TextStyle{isCode ? codeColor : color});
      width += textWidth(piece);
    }
    if (width > line.width() && line.min.x > area.min.x) {
      line = Rect::at({area.min.x, area.max.y}, {area.width(), pitch});
      area.max.y += pitch;
    }
    for (auto [piece, style] : pieces)
      line.cutLeft(drawAligned(line, piece, style, 0));
    line.cutLeft(px(3));
  }
  ImGui::Dummy(area.size());
  addLandmark(Landmark::Kind::Code, text, area);
}

void remark(llvm::StringRef glyph, llvm::StringRef text, Color color) {
  ImGui::BeginGroup();
  Rect slot = allot({px(14), theme[Font::Body].size});
  drawIcon(slot, glyph, color);
  ImGui::SameLine(0, px(5));
  paragraph(text, {color});
  ImGui::EndGroup();
}

void heading(llvm::StringRef text) {
  Rect area = allot({0, px(24)});
  area.cutTop(px(8));
  drawLeft(area, text.upper(), {theme.dim, Font::Small});
  area.cutTop(std::floor(area.height() / 2));
  fill(area.cutTop(theme.hairline), theme.control);
}

void tag(llvm::StringRef text, Color color) {
  Rect area = allot({textWidth(text, Font::Small) + px(14), px(20)});
  fill(area, faded(color, 0.16F), theme.rounding);
  drawCentred(area.inset(px(5), 0), text, {color, Font::Small});
}

void tooltip(llvm::StringRef text) {
  if (!text.empty())
    tooltip([&] { paragraph(text); });
}

void tooltip(llvm::function_ref<void()> contents) {
  if (ImGui::IsItemHovered())
    showTooltip(contents);
}

void showTooltip(llvm::function_ref<void()> contents) {
  // Once one is up, the next follows without a wait. A click puts it away until
  // the pointer moves.
  static ImVec2 restingAt;
  static double restingSince = 0;
  static int shownInFrame = 0;
  if (length(ImGui::GetMousePos() - restingAt) > 0) {
    restingAt = ImGui::GetMousePos();
    restingSince = now();
  }
  const ImGuiIO &io = ImGui::GetIO();
  if (ImGui::IsAnyMouseDown() || length(restingAt - io.MouseClickedPos[0]) == 0)
    return;
  if (shownInFrame != ImGui::GetFrameCount() - 1 &&
      !hasPassed(restingSince + tooltipDelay))
    return;
  shownInFrame = ImGui::GetFrameCount();
  LandmarkScope scope("tooltip");
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {theme.padding, px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, px(4)});
  ImGui::BeginTooltip();
  tooltipWidth = px(460);
  contents();
  tooltipWidth = 0;
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

FontScope::FontScope(Font font) {
  compat::pushFont(theme[font].font, theme[font].size);
}

std::string grouped(int64_t number) { return phrase("{0:N}", number); }

std::string signedNumber(int64_t number) {
  return (number >= 0 ? "+" : "") + grouped(number);
}

} // namespace inlinescope
