// Colours, fonts and spacing, by meaning.

#pragma once

#include "core/browse/IrTokens.h"

#include "llvm/Support/Error.h"

#include <imgui.h>

#include <array>

namespace inlinescope {

using Color = ImU32;

enum class Font : uint8_t {
  Body,
  Strong,
  Small,
  Large,
  Title,
  Mono,
  Last = Mono
};

struct Typeface {
  ImFont *font = nullptr;
  float size = 0;
};

/// Outcomes differ in blue against yellow, which colour blindness spares, and
/// each also has a shape of its own.
struct Palette {
  Color backdrop, panel, header, canvas, control, hover, border, selection;
  Color text, dim, faint, accent, onAccent;
  Color inlined, refused, skipped, changed, failure;
  Color addedLine, removedLine, markedLine, faultLine, textSelection, match;
  std::array<Color, static_cast<size_t>(TokenKind::Last) + 1> syntax;
};

struct Theme : Palette {
  float scale = 0;
  bool light = false;
  /// Around a pane's contents, and between neighbouring items.
  float padding = 0;
  float gap = 0;
  float rounding = 0;
  float hairline = 0;
  float rowHeight = 0;
  float controlHeight = 0;
  float headerHeight = 0;
  std::array<Typeface, static_cast<size_t>(Font::Last) + 1> typefaces;

  const Typeface &operator[](Font font) const {
    return typefaces[static_cast<size_t>(font)];
  }
};

extern const Theme &theme;

/// Call between frames, and first for each new ImGui context. The error names
/// a font that is not installed.
llvm::Error setTheme(bool light, float scale);

/// A length given for scale 1, in whole pixels at the current scale.
float px(float length);
Color faded(Color color, float opacity);

} // namespace inlinescope
