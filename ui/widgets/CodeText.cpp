#include "ui/widgets/CodeText.h"

#include "core/browse/TextLines.h"
#include "ui/widgets/Landmarks.h"

namespace inlinescope {

float columnWidth() { return textWidth("m", Font::Mono); }

float codeLineHeight() { return theme[Font::Mono].size + px(1); }

void drawCode(ImVec2 corner, llvm::StringRef line, Language language) {
  ImDrawList &list = *ImGui::GetWindowDrawList();
  const Typeface &mono = theme[Font::Mono];
  float width = columnWidth();
  float reach = std::max(0.0F, list.GetClipRectMax().x - corner.x);
  line = line.take_front(
      offsetOfColumn(line, static_cast<size_t>(reach / width) + 1));
  addLandmark(Landmark::Kind::Code, line,
              Rect::at(corner, {line.size() * width, mono.size}));

  // Each token is placed by its column, so a tab is one column like any other.
  const char *placed = line.begin();
  for (const Token &token : tokenize(line, language)) {
    corner.x +=
        width *
        columnCount({placed, static_cast<size_t>(token.text.begin() - placed)});
    placed = token.text.begin();
    if (corner.x + width * token.text.size() < list.GetClipRectMin().x)
      continue;
    list.AddText(mono.font, mono.size, corner,
                 theme.syntax[static_cast<size_t>(token.kind)],
                 token.text.begin(), token.text.end());
  }
}

} // namespace inlinescope
