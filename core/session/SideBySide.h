// What two runs made of each function. It goes by names alone, so the runs can
// be of different inliners, whose sites do not correspond.

#pragma once

#include "core/session/Run.h"

#include <array>

namespace inlinescope {

struct FunctionResult {
  /// The final size, in the run's own unit; 0 where the function is gone.
  uint32_t ops = 0;
  /// The calls that were inlined into it.
  uint32_t inlined = 0;
  /// Its calls that remain, and whose callee had a body.
  uint32_t left = 0;
};

struct FunctionPair {
  Name name;
  std::array<FunctionResult, 2> results;
};

/// Each function that either run leaves a body, starting with those that differ
/// most in the calls left.
std::vector<FunctionPair> sideBySide(const Run &first, const Run &second);

/// Whether `sideBySide` is the only way to compare the two.
inline bool useDifferentInliners(const Run &first, const Run &second) {
  return first.trace.outline().inliner != second.trace.outline().inliner;
}

} // namespace inlinescope
