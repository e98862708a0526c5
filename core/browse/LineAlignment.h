// Pairs equal lines of two texts, given a hash for each line.

#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace inlinescope {

struct LinePair {
  uint32_t before;
  uint32_t after;
};

/// Ascending on both sides. A longest common subsequence where the texts are
/// short or differ in one place; elsewhere it gives that up for time that is
/// about linear.
std::vector<LinePair> alignLines(llvm::ArrayRef<uint64_t> before,
                                 llvm::ArrayRef<uint64_t> after);

} // namespace inlinescope
