#include "ui/panels/EditorPanel.h"

#include "core/browse/TextLines.h"
#include "core/trace/Wording.h"
#include "ui/panels/Toolbar.h"
#include "ui/platform/FrameClock.h"
#include "ui/widgets/Panes.h"

#include <imgui_stdlib.h>

namespace inlinescope {

static constexpr double typingPause = 0.4;
/// ImGui's text field goes over all of its text in every frame.
static constexpr size_t largestEditable = 400'000;

void EditorPanel::replayWhenDue(Workbench &bench) const {
  if (bench.document.needsReplay() && !bench.document.opening() &&
      hasPassed(editedAt + typingPause))
    bench.later([&bench] { bench.document.replay(); });
}

void EditorPanel::takeText(const EditedInput &document) {
  if (std::exchange(revision, document.revision()) == document.revision())
    return;
  const std::string &contents = document.input().contents;
  language = document.input().isLlvmIr ? Language::Llvm : Language::Mlir;
  bool isLarge = contents.size() > largestEditable;
  largeText =
      isLarge ? std::make_shared<IrText>(IrText{.text = contents}) : nullptr;
  if (text != contents) {
    text = isLarge ? "" : contents;
    ++generation;
  }
  lines = splitLines(text);
  longestLine = 0;
  for (llvm::StringRef line : lines)
    longestLine = std::max(longestLine, line.size() + 3 * line.count('\t'));
}

void EditorPanel::drawLines(const Rect &view, ImVec2 origin,
                            uint32_t errorLine) const {
  float height = theme[Font::Mono].size;
  for (auto line = static_cast<size_t>(
           std::max(0.0F, (view.min.y - origin.y) / height));
       line < std::max<size_t>(lines.size(), errorLine + 1) &&
       origin.y + line * height < view.max.y;
       ++line) {
    Rect area{{view.min.x, origin.y + line * height},
              {view.max.x, origin.y + (line + 1) * height}};
    bool isError = line == errorLine;
    if (isError)
      fill(area, faded(theme.failure, 0.2F));
    Rect gutter{{ImGui::GetWindowPos().x - ImGui::GetScrollX(), area.min.y},
                {origin.x, area.max.y}};
    drawCentred(gutter.cutRight(px(20)),
                isError ? llvm::StringRef(icon::no) : "",
                {theme.failure, Font::Small});
    drawRight(gutter, std::to_string(line + 1),
              {isError ? theme.failure : theme.faint, Font::Small});
    // The field draws a tab as wide as several spaces, and the colours must
    // match.
    ImVec2 corner(origin.x, area.min.y);
    for (llvm::StringRef rest = line < lines.size() ? lines[line] : "";
         !rest.empty();) {
      llvm::StringRef piece =
          rest.take_front(rest.split('\t').first.size() + 1);
      drawCode(corner, piece, language);
      corner.x += textWidth(piece, Font::Mono);
      rest = rest.drop_front(piece.size());
    }
  }
}

void EditorPanel::drawCaret(const Rect &view, ImVec2 origin, float gutter) {
  llvm::StringRef before = llvm::StringRef(text).take_front(caret);
  float height = theme[Font::Mono].size;
  Rect bar =
      Rect::at(origin + ImVec2(textWidth(before.substr(before.rfind('\n') + 1),
                                         Font::Mono),
                               before.count('\n') * height),
               {px(1.5F), height});
  fill(bar, theme.text);
  if (std::exchange(followedCaret, caret) == caret)
    return;
  Rect sight = view.inset(gutter, height);
  auto overshoot = [](float at, float low, float high) {
    return at - std::clamp(at, low, std::max(low, high));
  };
  ImGui::SetScrollX(ImGui::GetScrollX() +
                    overshoot(bar.min.x, sight.min.x, sight.max.x));
  ImGui::SetScrollY(ImGui::GetScrollY() +
                    overshoot(bar.min.y, sight.min.y, sight.max.y - height));
}

/// ImGui's field does the editing, unseen and as large as the text; the region
/// around it scrolls, and shows the text in colour.
void EditorPanel::drawEditable(Workbench &bench, const Rect &area,
                               uint32_t errorLine) {
  Region region("editor", area, RegionKind::Code, theme.canvas);
  const ImDrawList &list = *ImGui::GetWindowDrawList();
  Rect view{list.GetClipRectMin(), list.GetClipRectMax()};
  float height = theme[Font::Mono].size;
  float gutter = 4 * textWidth("0", Font::Small) + px(28);
  ImVec2 origin = ImGui::GetCursorScreenPos() + ImVec2(gutter, px(4));
  ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(gutter, px(4));
  ImVec2 size(std::max(room.x, (longestLine + 8) * columnWidth()),
              std::max(room.y, (lines.size() + 3) * height));

  ImGui::SetCursorScreenPos(origin);
  ImGui::PushID(generation);
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  FontScope font(Font::Mono);
  // While another file is being opened, an edit would be lost.
  bool edited = ImGui::InputTextMultiline(
      "##input", &text, size,
      ImGuiInputTextFlags_AllowTabInput |
          ImGuiInputTextFlags_NoHorizontalScroll |
          ImGuiInputTextFlags_CallbackAlways |
          (bench.document.opening() ? ImGuiInputTextFlags_ReadOnly : 0),
      [](ImGuiInputTextCallbackData *data) {
        *static_cast<size_t *>(data->UserData) = data->CursorPos;
        return 0;
      },
      &caret);
  bool active = ImGui::IsItemActive();
  // Esc makes the field go back to the text that it had when it was entered.
  if (edited && ImGui::IsItemDeactivated()) {
    text = bench.document.input().contents;
    lines = splitLines(text);
  } else if (edited) {
    bench.document.edit(text);
    editedAt = now();
    takeText(bench.document);
  }
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor(2);
  ImGui::PopID();

  drawLines(view, origin, errorLine);
  if (active)
    drawCaret(view, origin, gutter);
  if (std::exchange(revealedError, errorLine) != errorLine &&
      errorLine != none && !active)
    ImGui::SetScrollY(std::max(0.0F, errorLine * height - view.height() / 3));
}

void EditorPanel::drawReadOnly(Rect area, uint32_t errorLine) {
  Rect note = cutBar(area);
  drawLeft(
      note,
      "Too large to edit here. Save it in your editor, and it is reloaded.",
      {theme.dim});
  if (!largeInput.show(largeText, largeText, language))
    return emptyState("input", area, icon::code, "Preparing the text",
                      theme.canvas);
  if (std::exchange(revealedError, errorLine) != errorLine)
    largeView.reveal(errorLine);
  LineMark mark{errorLine, faded(theme.failure, 0.2F), theme.failure, icon::no};
  largeView.draw(area, largeInput.pages().unified, {mark});
}

void EditorPanel::draw(Workbench &bench, Commands &commands, Rect header,
                       Rect area) {
  commandTool(commands, "Save input", toolSlot(header), icon::save);
  const Input &input = bench.document.input();
  if (input.isBytecode())
    return emptyState("editor", area, icon::code,
                      "The input is bytecode. To edit it, turn it into text "
                      "with mlir-opt or llvm-dis.",
                      theme.canvas);
  takeText(bench.document);

  uint32_t errorLine = none;
  const Problem *refusal = bench.session.refusal();
  bool isRefused = refusal && refusal->location.file.view() == input.name;
  // The strip is always there, so that an error does not move the text.
  Rect strip = area.cutBottom(theme.headerHeight);
  fill(strip, theme.panel);
  fill(strip, isRefused ? faded(theme.failure, 0.14F) : 0);
  strip = strip.inset(theme.padding, 0);
  if (isRefused) {
    errorLine = refusal->location.line - 1;
    if (interact("input error", strip).clicked)
      revealedError = none;
    tooltip(refusal->rendered);
    drawLeft(strip,
             phrase("Line {0}:{1}", refusal->location.line,
                    refusal->location.column),
             {theme.failure, Font::Strong});
    drawLeft(strip, refusal->message);
  } else {
    drawLeft(strip,
             "Edit here. It replays when you pause, with the same switches.",
             {theme.faint, Font::Small});
  }
  if (largeText)
    drawReadOnly(area, errorLine);
  else
    drawEditable(bench, area, errorLine);
}

} // namespace inlinescope
