#include "core/browse/LineAlignment.h"

#include "llvm/ADT/Hashing.h"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <unordered_map>

namespace inlinescope {
namespace {

using Lines = llvm::ArrayRef<uint64_t>;

/// dtl is quadratic on texts that differ a lot, so it gets pieces of this size.
constexpr size_t pieceLines = 400;
/// IR repeats single lines too often for one to be a landmark.
constexpr size_t anchorLines = 3;
constexpr int anchorPasses = 3;

/// The runs of lines that occur exactly once on each side, in `before`'s order.
std::vector<LinePair> uniqueRuns(Lines before, Lines after) {
  struct Seen {
    uint32_t inBefore = 0;
    uint32_t inAfter = 0;
    uint32_t afterLine = 0;
  };
  std::unordered_map<size_t, Seen> runs(before.size() + after.size());
  auto runAt = [&](Lines lines, size_t line) -> Seen & {
    return runs[llvm::hash_value(lines.slice(line, anchorLines))];
  };
  for (uint32_t line = 0; line + anchorLines <= before.size(); ++line)
    ++runAt(before, line).inBefore;
  for (uint32_t line = 0; line + anchorLines <= after.size(); ++line) {
    Seen &seen = runAt(after, line);
    ++seen.inAfter;
    seen.afterLine = line;
  }
  std::vector<LinePair> pairs;
  for (uint32_t line = 0; line + anchorLines <= before.size(); ++line)
    if (Seen seen = runAt(before, line);
        seen.inBefore == 1 && seen.inAfter == 1)
      pairs.push_back({line, seen.afterLine});
  return pairs;
}

/// The longest subsequence of `pairs` that also ascends in `after`.
std::vector<LinePair> longestAscending(const std::vector<LinePair> &pairs) {
  std::vector<uint32_t> tails;
  std::vector<size_t> rank;
  for (LinePair pair : pairs) {
    size_t length = std::ranges::lower_bound(tails, pair.after) - tails.begin();
    tails.resize(std::max(tails.size(), length + 1));
    tails[length] = pair.after;
    rank.push_back(length);
  }
  std::vector<LinePair> chain(tails.size());
  for (size_t i = pairs.size(), wanted = tails.size(); i-- > 0;)
    if (rank[i] + 1 == wanted)
      chain[--wanted] = pairs[i];
  return chain;
}

/// Every `Lines` that its members take is a slice of the whole text.
struct Aligner {
  Lines wholeBefore;
  Lines wholeAfter;
  std::vector<LinePair> pairs;

  void pair(const uint64_t *before, const uint64_t *after) {
    pairs.push_back({static_cast<uint32_t>(before - wholeBefore.data()),
                     static_cast<uint32_t>(after - wholeAfter.data())});
  }

  void align(Lines before, Lines after, int passesLeft) {
    auto bothLeft = [&] { return !before.empty() && !after.empty(); };
    while (bothLeft() && before.front() == after.front())
      pair(&before.consume_front(), &after.consume_front());
    size_t suffix = 0;
    for (; bothLeft() && before.back() == after.back(); ++suffix) {
      before = before.drop_back();
      after = after.drop_back();
    }
    if (bothLeft()) {
      if (passesLeft == 0 ||
          std::max(before.size(), after.size()) <= pieceLines)
        alignInPieces(before, after);
      else
        alignBetweenAnchors(before, after, passesLeft - 1);
    }
    for (size_t i = 0; i < suffix; ++i)
      pair(before.end() + i, after.end() + i);
  }

  void alignBetweenAnchors(Lines before, Lines after, int passesLeft) {
    LinePair from{0, 0};
    for (LinePair anchor : longestAscending(uniqueRuns(before, after))) {
      align(before.slice(from.before, anchor.before - from.before),
            after.slice(from.after, anchor.after - from.after), passesLeft);
      from = anchor;
    }
    align(before.drop_front(from.before), after.drop_front(from.after),
          passesLeft);
  }

  void alignInPieces(Lines before, Lines after) {
    size_t count = (std::max(before.size(), after.size()) - 1) / pieceLines + 1;
    for (size_t i = 0; i < count; ++i) {
      auto piece = [&](Lines lines) {
        return lines.take_front(lines.size() * (i + 1) / count)
            .drop_front(lines.size() * i / count);
      };
      alignExactly(piece(before), piece(after));
    }
  }

  void alignExactly(Lines before, Lines after) {
    dtl::Diff<uint64_t> diff(before.vec(), after.vec());
    diff.compose();
    const uint64_t *left = before.data();
    const uint64_t *right = after.data();
    for (const auto &[line, edit] : diff.getSes().getSequence()) {
      if (edit.type == dtl::SES_COMMON)
        pair(left, right);
      left += edit.type != dtl::SES_ADD;
      right += edit.type != dtl::SES_DELETE;
    }
  }
};

} // namespace

std::vector<LinePair> alignLines(Lines before, Lines after) {
  Aligner aligner{before, after};
  aligner.align(before, after, anchorPasses);
  return std::move(aligner.pairs);
}

} // namespace inlinescope
