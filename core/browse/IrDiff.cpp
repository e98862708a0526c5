#include "core/browse/IrDiff.h"

#include "core/browse/LineAlignment.h"
#include "core/browse/TextLines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace inlinescope {
namespace {

constexpr size_t contextLines = 3;

/// A one-to-one renaming, which the first use of each entity settles. The
/// aligned definitions would not do: among equal lines, such as allocas, the
/// alignment is arbitrary.
class Renaming {
public:
  Renaming(const IrNames &before, const IrNames &after,
           llvm::ArrayRef<LinePair> aligned)
      : before(before), after(after),
        forward(before.definitions().size(), unbound),
        backward(after.definitions().size(), unbound),
        removed(before.shapes().size(), true),
        added(after.shapes().size(), true) {
    for (LinePair pair : aligned)
      removed[pair.before] = added[pair.after] = false;
  }

  bool explains(LinePair lines) {
    return llvm::all_of(
        llvm::zip(before.mentions(lines.before), after.mentions(lines.after)),
        [&](auto mentions) {
          auto [left, right] = mentions;
          return left.defines || right.defines ||
                 bind(left.entity, right.entity);
        });
  }

private:
  static constexpr EntityId unbound = UINT32_MAX;

  bool bind(EntityId left, EntityId right) {
    // Where a definition was replaced, the diff shows that, and not each use.
    Definition old = before.definitions()[left];
    Definition fresh = after.definitions()[right];
    if (forward[left] == unbound && backward[right] == unbound &&
        (old.shape == fresh.shape ||
         (removed[old.line] && added[fresh.line]))) {
      forward[left] = right;
      backward[right] = left;
    }
    return forward[left] == right;
  }

  const IrNames &before;
  const IrNames &after;
  std::vector<EntityId> forward;
  std::vector<EntityId> backward;
  /// By line.
  std::vector<bool> removed;
  std::vector<bool> added;
};

std::string hunkRange(llvm::ArrayRef<DiffLine> hunk, uint32_t first,
                      LineChange otherSide) {
  size_t count = llvm::count_if(
      hunk, [&](const DiffLine &line) { return line.change != otherSide; });
  return llvm::formatv("{0},{1}", first + (count != 0), count);
}

/// The lines around each group of changes.
std::vector<llvm::ArrayRef<DiffLine>> hunksOf(llvm::ArrayRef<DiffLine> diff) {
  std::vector<llvm::ArrayRef<DiffLine>> hunks;
  for (size_t i = 0; i < diff.size(); ++i) {
    if (diff[i].change == LineChange::Same)
      continue;
    const DiffLine *begin = &diff[i - std::min(i, contextLines)];
    if (!hunks.empty() && begin <= hunks.back().end()) {
      begin = hunks.back().begin();
      hunks.pop_back();
    }
    hunks.emplace_back(begin, diff.take_front(i + 1 + contextLines).end());
  }
  return hunks;
}

} // namespace

std::vector<DiffLine> diffIr(const IrNames &before, const IrNames &after) {
  std::vector<DiffLine> diff;
  uint32_t left = 0;
  uint32_t right = 0;
  // A line that reads the same would only puzzle, if shown as a change.
  auto readSame = [&](size_t old, size_t fresh) {
    return before.spellings()[old] == after.spellings()[fresh];
  };
  auto changeUpTo = [&](size_t leftEnd, size_t rightEnd) {
    // The alignment may have paired such a line with another of its shape.
    while (left < leftEnd && right < rightEnd && readSame(left, right))
      diff.push_back({LineChange::Same, left++, right++});
    size_t tail = 0;
    while (tail < std::min(leftEnd - left, rightEnd - right) &&
           readSame(leftEnd - tail - 1, rightEnd - tail - 1))
      ++tail;
    while (left < leftEnd - tail)
      diff.push_back({LineChange::Removed, left++, right});
    while (right < rightEnd - tail)
      diff.push_back({LineChange::Added, left, right++});
    while (left < leftEnd)
      diff.push_back({LineChange::Same, left++, right++});
  };
  std::vector<LinePair> aligned = alignLines(before.shapes(), after.shapes());
  Renaming renaming(before, after, aligned);
  for (LinePair pair : aligned) {
    if (!renaming.explains(pair) && !readSame(pair.before, pair.after))
      continue;
    changeUpTo(pair.before, pair.after);
    diff.push_back({LineChange::Same, left++, right++});
  }
  changeUpTo(before.shapes().size(), after.shapes().size());
  return diff;
}

std::string unifiedDiff(llvm::StringRef before, llvm::StringRef after,
                        Language language) {
  std::vector<llvm::StringRef> left = splitLines(before);
  std::vector<llvm::StringRef> right = splitLines(after);
  std::vector<DiffLine> diff =
      diffIr(IrNames(left, language), IrNames(right, language));
  std::string text;
  llvm::raw_string_ostream out(text);
  for (llvm::ArrayRef<DiffLine> hunk : hunksOf(diff)) {
    out << "@@ -" << hunkRange(hunk, hunk.front().before, LineChange::Added)
        << " +" << hunkRange(hunk, hunk.front().after, LineChange::Removed)
        << " @@\n";
    for (const DiffLine &line : hunk) {
      if (line.change == LineChange::Removed)
        out << '-' << left[line.before] << '\n';
      else
        out << (line.change == LineChange::Added ? '+' : ' ')
            << right[line.after] << '\n';
    }
  }
  return text;
}

} // namespace inlinescope
