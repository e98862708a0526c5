#include "core/browse/Page.h"

#include "core/browse/TextLines.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

using ListingRef = std::shared_ptr<const Listing>;

PageRef pageOf(std::vector<PageRow> rows, std::vector<ListingRef> listings) {
  size_t longest = 0;
  for (const ListingRef &listing : listings)
    for (llvm::StringRef line : listing->lines)
      longest = std::max(longest, line.size());
  return std::make_shared<Page>(
      Page{std::move(rows), std::move(listings), longest});
}

ListingRef listingOf(const IrTextRef &text, Language language,
                     const PageRef &shown) {
  if (shown)
    for (const ListingRef &listing : shown->listings)
      if (listing->source == text && listing->language == language)
        return listing;
  return std::make_shared<const Listing>(text, language);
}

} // namespace

Listing::Listing(IrTextRef text, Language language)
    : source(std::move(text)), language(language),
      lines(splitLines(source->text)),
      names(isIr(language) ? IrNames(lines, language) : IrNames()) {}

uint32_t Page::rowOf(uint32_t lineBefore) const {
  // A diff only ever pushes a line further down.
  for (uint32_t row = lineBefore; row < rows.size(); ++row)
    if (rows[row].lineBefore == lineBefore)
      return row;
  return none;
}

std::vector<uint32_t> Page::rowsWith(llvm::StringRef needle) const {
  std::vector<uint32_t> found;
  for (uint32_t row = 0; row < rows.size(); ++row)
    if (rows[row].text().contains_insensitive(needle))
      found.push_back(row);
  return found;
}

PageRef makePage(const IrTextRef &text, Language language,
                 const PageRef &shown) {
  ListingRef listing = listingOf(text, language, shown);
  std::vector<PageRow> rows;
  rows.reserve(listing->lines.size());
  for (uint32_t line = 0; line < listing->lines.size(); ++line)
    rows.push_back({listing.get(), line, line});
  return pageOf(std::move(rows), {listing});
}

PageRef makePage(std::string text, Language language) {
  return makePage(std::make_shared<IrText>(IrText{.text = std::move(text)}),
                  language);
}

DiffPages makeDiffPages(const IrTextRef &before, const IrTextRef &after,
                        Language language, const PageRef &shown) {
  ListingRef earlier = listingOf(before, language, shown);
  ListingRef later = listingOf(after, language, shown);
  DiffPages pages;
  std::vector<PageRow> unified;
  std::vector<PageRow> left;
  std::vector<PageRow> right;
  auto level = [&] {
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
  };
  for (DiffLine line : diffIr(earlier->names, later->names)) {
    bool added = line.change == LineChange::Added;
    bool removed = line.change == LineChange::Removed;
    if (!added && !removed)
      level();
    if (!added)
      left.push_back({earlier.get(), line.before, line.before, line.change});
    if (!removed)
      right.push_back(
          {later.get(), line.after, added ? none : line.before, line.change});
    unified.push_back(removed ? left.back() : right.back());
    pages.added += added;
    pages.removed += removed;
  }
  level();
  pages.unified = pageOf(std::move(unified), {earlier, later});
  pages.left = pageOf(std::move(left), {earlier, later});
  pages.right = pageOf(std::move(right), {earlier, later});
  return pages;
}

} // namespace inlinescope
