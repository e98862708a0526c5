// Shows a page of code: line numbers, changes, marked lines, selection, find,
// and the uses of a value. Only the rows in sight cost time.

#pragma once

#include "ui/widgets/CodeText.h"

#include <functional>

namespace inlinescope {

struct LineMark {
  uint32_t row = none;
  Color ground = 0;
  Color ink = 0;
  llvm::StringRef glyph;
};

/// What is under the pointer.
struct CodeSpot {
  PageRow row;
  /// Absent between tokens and in the gutter.
  std::optional<Token> token;
  bool inGutter = false;
};

struct CodeHooks {
  llvm::ArrayRef<LineMark> marks;
  /// Each may be null.
  llvm::function_ref<void(const CodeSpot &)> hover;
  llvm::function_ref<void(const CodeSpot &)> click;
  llvm::function_ref<void(const CodeSpot &)> menuItems;
  /// The page is of an earlier step, and its successor is on its way.
  bool stale = false;
};

class CodeView {
public:
  /// `id` must be a literal.
  explicit CodeView(const char *id) : id(id) {}

  void draw(Rect area, const PageRef &page, const CodeHooks &hooks = {});

  /// Scrolls to the row in the next frames, unless it is in sight.
  void reveal(uint32_t row);
  /// Makes two views that were both drawn in this frame scroll as one.
  static void scrollTogether(CodeView &a, CodeView &b);

private:
  struct Position {
    uint32_t row = 0;
    size_t column = 0;

    auto operator<=>(const Position &) const = default;
  };
  struct Grid;

  void adopt(const PageRef &next);
  void takeKeys();
  void drawFindBar(Rect bar);
  void goToMatch(int stride);
  void scroll(const Grid &grid);
  void handlePointer(const Grid &grid, const CodeHooks &hooks);
  void drawRow(const Grid &grid, uint32_t index, const CodeHooks &hooks) const;
  void drawHighlights(const Grid &grid, uint32_t index) const;
  void selectEntity(const CodeSpot &spot);
  std::string selectedText() const;
  void selectAll();

  const char *id;
  PageRef page;
  bool focused = false;

  Position anchor;
  Position caret;
  /// The value or block whose mentions are highlighted.
  const Listing *entityListing = nullptr;
  EntityId entity = 0;
  CodeSpot menuSpot;

  bool finding = false;
  bool focusFind = false;
  std::string needle;
  std::vector<uint32_t> matches;
  size_t match = 0;

  std::optional<Position> revealing;
  ImVec2 scrollOffset;
  /// It moved in this frame, and not because it follows a partner.
  bool scrolled = false;
  std::optional<ImVec2> partnerOffset;
  std::optional<ImVec2> scrollTarget;
};

} // namespace inlinescope
