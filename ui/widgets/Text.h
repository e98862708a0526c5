// Draws text. Only `prose` interprets what it is given, so users' names are
// safe with all the rest.

#pragma once

#include "ui/widgets/Geometry.h"
#include "ui/widgets/Theme.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace inlinescope {

struct TextStyle {
  Color color = theme.text;
  Font font = Font::Body;
  /// A name that is too long loses its middle, since its end says the most.
  bool isName = false;
};

float textWidth(llvm::StringRef text, Font font = Font::Body);
/// `text`, or as much of it as fits beside an ellipsis.
std::string elided(llvm::StringRef text, float width, TextStyle style);

// These draw on one line, centred in the height of `area`, and take no part in
// ImGui's layout.

/// At the left of `area`, from which it cuts the text and a gap.
void drawLeft(Rect &area, llvm::StringRef text, TextStyle style = {});
void drawRight(Rect &area, llvm::StringRef text, TextStyle style = {});
void drawCentred(const Rect &area, llvm::StringRef text, TextStyle style = {});
/// An icon in a slot of fixed width, so that rows line up.
void drawIcon(Rect &area, llvm::StringRef glyph, Color color);
/// "caller → callee", sharing the room fairly.
void drawCall(Rect &area, llvm::StringRef caller, llvm::StringRef callee,
              Color color = theme.text, Font font = Font::Body);

void fill(const Rect &area, Color color, float rounding = 0);
void outline(const Rect &area, Color color, float rounding = 0,
             float thickness = theme.hairline);

/// The width from the layout's cursor to the right margin.
float roomLeft();

/// Moves the right margin in while it lives.
class Narrower {
public:
  explicit Narrower(float amount);
  ~Narrower();
  Narrower(const Narrower &) = delete;
  Narrower &operator=(const Narrower &) = delete;

private:
  float amount;
};

// These are ImGui items.

/// Takes the next `size` of the layout; a width of 0 is all that is left. After
/// `SameLine`, it starts a new line if it would not fit.
Rect allot(ImVec2 size);
/// One line, with all of it in a tooltip if it had to be elided.
void label(llvm::StringRef text, TextStyle style = {});
void paragraph(llvm::StringRef text, TextStyle style = {});
/// A paragraph of a lesson, in which what stands between backticks is code.
void prose(llvm::StringRef text, Color color);
/// A paragraph behind an icon of the same colour.
void remark(llvm::StringRef glyph, llvm::StringRef text, Color color);
/// A small capitalised heading with a rule.
void heading(llvm::StringRef text);
/// A word on a tinted ground.
void tag(llvm::StringRef text, Color color);

/// Shown once the pointer has rested on the last item.
void tooltip(llvm::StringRef text);
void tooltip(llvm::function_ref<void()> contents);
/// The same for something that the caller has found to be under the pointer.
void showTooltip(llvm::function_ref<void()> contents);

class FontScope {
public:
  explicit FontScope(Font font);
  ~FontScope() { ImGui::PopFont(); }
  FontScope(const FontScope &) = delete;
  FontScope &operator=(const FontScope &) = delete;
};

/// With thousands separators.
std::string grouped(int64_t number);
/// The same, always with a sign.
std::string signedNumber(int64_t number);

} // namespace inlinescope
