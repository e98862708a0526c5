// Text made ready to be shown: as it is, or as a diff. Pages never change, so
// they can be prepared on another thread.

#pragma once

#include "core/browse/IrDiff.h"
#include "core/session/StepView.h"

namespace inlinescope {

struct Listing {
  Listing(IrTextRef source, Language language);

  IrTextRef source;
  Language language;
  std::vector<llvm::StringRef> lines;
  /// Empty unless it is IR.
  IrNames names;
};

struct PageRow {
  /// Null for the gap opposite a line that only the other side has.
  const Listing *listing = nullptr;
  uint32_t line = none;
  /// The line in the earlier text, or `none`. Without a diff, `line`.
  uint32_t lineBefore = none;
  LineChange change = LineChange::Same;

  llvm::StringRef text() const { return listing ? listing->lines[line] : ""; }
};

struct Page {
  std::vector<PageRow> rows;
  /// Keeps alive what the rows point to.
  std::vector<std::shared_ptr<const Listing>> listings;
  /// In bytes, which no line has fewer of than columns.
  size_t longestLine = 0;

  /// The row that shows this line of the earlier text, or `none`.
  uint32_t rowOf(uint32_t lineBefore) const;
  /// The rows that hold `needle`, in any case.
  std::vector<uint32_t> rowsWith(llvm::StringRef needle) const;
};

using PageRef = std::shared_ptr<const Page>;

struct DiffPages {
  PageRef unified;
  /// The two sides have equally many rows.
  PageRef left;
  PageRef right;
  uint32_t added = 0;
  uint32_t removed = 0;
};

/// These take over what `shown` knows of a text, which is most of the work: one
/// step's result is what the next begins with.
PageRef makePage(const IrTextRef &text, Language language,
                 const PageRef &shown = nullptr);
DiffPages makeDiffPages(const IrTextRef &before, const IrTextRef &after,
                        Language language, const PageRef &shown = nullptr);
PageRef makePage(std::string text, Language language);

} // namespace inlinescope
