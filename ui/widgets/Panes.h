// Divides the window: regions, splitters, headers and tabs.

#pragma once

#include "ui/widgets/Controls.h"
#include "ui/widgets/Landmarks.h"

namespace inlinescope {

enum class RegionKind : uint8_t {
  /// Padded, and scrolls up and down.
  Form,
  /// The same without padding, for rows.
  List,
  /// Scrolls both ways.
  Code,
  /// Does not scroll.
  Fixed
};

/// While it lives, items go into `area` and are clipped to it. `id` must be a
/// literal.
class Region {
public:
  Region(const char *id, const Rect &area, RegionKind kind,
         Color ground = theme.panel);
  ~Region();
  Region(const Region &) = delete;
  Region &operator=(const Region &) = delete;

private:
  LandmarkScope scope;
};

enum class Axis : uint8_t { Columns, Rows };

/// Cuts the first pane from `area`, by `share`, with a handle that changes it.
Rect split(llvm::StringRef id, Rect &area, Axis axis, double &share);

/// Cuts a header from the top of a pane, and returns the room in it.
Rect cutHeader(Rect &pane);
/// Cuts a strip for controls from the top of a pane, and returns the room in
/// it.
Rect cutBar(Rect &pane);

/// Leaves room for a scroll bar, so that cells stay under their titles.
Rect tableCells(Rect cells, const Rect &table);

/// Cuts a tab from the left of a header; its label is its id.
bool tab(Rect &header, llvm::StringRef text, bool selected, Color mark = 0);

template <typename Choice>
void tab(Rect &header, llvm::StringRef text, Choice &current, Choice own,
         Color mark = 0) {
  if (tab(header, text, current == own, mark))
    current = own;
}

/// Fills a pane that has nothing to show, and says what to do about it.
void emptyState(const char *id, const Rect &area, llvm::StringRef glyph,
                llvm::StringRef text, Color ground = theme.panel);

/// Draws `contents` in a padded box that is as tall as they are.
void card(Color tint, llvm::function_ref<void()> contents);

} // namespace inlinescope
