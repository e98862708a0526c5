// The input, to be edited in place. It replays whenever the typing pauses.

#pragma once

#include "core/browse/PageSource.h"
#include "ui/Commands.h"
#include "ui/widgets/CodeView.h"

namespace inlinescope {

class EditorPanel {
public:
  explicit EditorPanel(Wake wake) : largeInput(std::move(wake)) {}

  /// Call in every frame, shown or not.
  void replayWhenDue(Workbench &bench) const;
  /// Its tools go to the right of `header`.
  void draw(Workbench &bench, Commands &commands, Rect header, Rect area);

private:
  void takeText(const EditedInput &document);
  void drawEditable(Workbench &bench, const Rect &area, uint32_t errorLine);
  void drawLines(const Rect &view, ImVec2 origin, uint32_t errorLine) const;
  void drawCaret(const Rect &view, ImVec2 origin, float gutter);
  void drawReadOnly(Rect area, uint32_t errorLine);

  uint64_t revision = 0;
  /// Changes with text that did not come from typing, which ImGui's field would
  /// otherwise overwrite with its own copy.
  int generation = 0;
  std::string text;
  Language language = Language::Mlir;
  std::vector<llvm::StringRef> lines;
  size_t longestLine = 0;
  double editedAt = 0;
  size_t caret = 0;
  size_t followedCaret = 0;
  uint32_t revealedError = none;

  /// Set instead of `text` for an input too large to edit here.
  IrTextRef largeText;
  PageSource largeInput;
  CodeView largeView{"input"};
};

} // namespace inlinescope
