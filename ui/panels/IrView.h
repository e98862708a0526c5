// A pane of IR, whose symbols and ops lead to functions, steps and sources.

#pragma once

#include "core/browse/PageSource.h"
#include "ui/Workbench.h"
#include "ui/widgets/CodeView.h"

namespace inlinescope {

/// A line of the earlier text to mark.
struct IrMark {
  uint32_t line = none;
  bool isFault = false;
};

/// One text or the diff of two, unified or side by side as the user prefers.
class IrView {
public:
  /// The ids must be literals.
  IrView(const char *id, const char *afterId, Wake wake)
      : id(id), source(std::move(wake)), first(id), second(afterId) {}

  /// Texts that are null are still on their way; until then it shows the last
  /// ones, dimmed. Whenever the texts or marks change, it scrolls to the first
  /// mark, or else to the first change.
  void draw(Workbench &bench, Rect area, const IrTextRef &before,
            const IrTextRef &after, llvm::ArrayRef<IrMark> marks = {});

  /// Cuts the counts of changed lines and the tools for a diff from `header`.
  void drawTools(Workbench &bench, Rect &header);

private:
  void drawPage(Workbench &bench, CodeView &view, const Rect &area,
                const PageRef &page, llvm::ArrayRef<IrMark> marks, bool stale);
  const PageRef &leadingPage(const Workbench &bench) const;
  void revealNextChange(const Page &page, uint32_t from);

  const char *id;
  PageSource source;
  CodeView first;
  CodeView second;
  std::pair<PageRef, uint32_t> revealed;
  uint32_t changeRow = 0;
  /// Those of the page that is shown, which may be an earlier one.
  std::vector<IrMark> shownMarks;
  std::optional<double> staleSince;
};

} // namespace inlinescope
