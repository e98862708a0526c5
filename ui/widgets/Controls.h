// Buttons, fields and rows. An `id` names a control within its region, and is
// never shown; labels are plain text.

#pragma once

#include "ui/widgets/Icons.h"
#include "ui/widgets/Text.h"

namespace inlinescope {

struct Interaction {
  bool clicked = false;
  bool hovered = false;
  bool held = false;
};

/// Makes `area` the last item and lets it take clicks.
Interaction interact(llvm::StringRef id, const Rect &area, bool enabled = true);

struct ButtonStyle {
  llvm::StringRef glyph;
  bool primary = false;
  bool enabled = true;
};

float buttonWidth(llvm::StringRef text, const ButtonStyle &style = {});
bool button(llvm::StringRef id, llvm::StringRef text,
            const ButtonStyle &style = {});
bool button(llvm::StringRef id, const Rect &area, llvm::StringRef text,
            const ButtonStyle &style = {});

struct ToolStyle {
  bool enabled = true;
  bool active = false;
};

/// A flat button with an icon or a word.
bool tool(llvm::StringRef id, const Rect &area, llvm::StringRef face,
          llvm::StringRef help, ToolStyle style = {});
/// Cuts the place for a tool from the right of a bar.
Rect toolSlot(Rect &bar);
/// `slot`, cut down to the height of a control.
Rect controlIn(const Rect &slot);

bool link(llvm::StringRef id, llvm::StringRef text,
          TextStyle style = {theme.accent});
/// Returns whether it was clicked; the caller flips `on`.
bool toggle(llvm::StringRef id, llvm::StringRef text, bool on);

struct SliderMove {
  /// From 0 to 1.
  float fraction;
  /// It is the first of a drag.
  bool begins;
};
std::optional<SliderMove> slider(llvm::StringRef id, const Rect &area,
                                 float fraction);

struct FieldResult {
  bool edited = false;
  bool entered = false;
  /// The keyboard has left it, or Enter was pressed, after an edit.
  bool committed = false;
  bool active = false;
};

struct FieldStyle {
  /// Shown while the field is empty.
  llvm::StringRef hint;
  bool invalid = false;
  bool takeFocus = false;
  bool selectAll = false;
};

FieldResult textField(llvm::StringRef id, const Rect &area, std::string &text,
                      const FieldStyle &style = {});

/// A line of a list, as wide as its region.
struct Row : Interaction {
  /// Inside the padding; cut the cells from it.
  Rect cells;
};
Row row(llvm::StringRef id, bool selected = false,
        float height = theme.rowHeight);

/// Calls `drawRow` for those of `count` rows that are in sight, and scrolls to
/// the row `reveal` if it is not.
void visibleRows(size_t count, llvm::function_ref<void(size_t)> drawRow,
                 std::optional<size_t> reveal = std::nullopt);

/// Turns, and so asks for frames.
void drawSpinner(Rect &area);

void copyToClipboard(llvm::StringRef text);

} // namespace inlinescope
