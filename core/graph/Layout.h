// Places boxes and routes arrows with Graphviz's dot. Graphviz is given sizes
// and numbers only, never a name.

#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace inlinescope {

struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point &) const = default;
};

struct Box {
  Point min;
  Point max;
};

/// Arrows and groups refer to boxes by their index in `sizes`.
struct LayoutRequest {
  std::vector<Point> sizes;
  std::vector<std::pair<uint32_t, uint32_t>> arrows;
  std::vector<std::vector<uint32_t>> groups;

  bool operator==(const LayoutRequest &) const = default;
};

/// In the request's order and units, with y downwards.
struct Layout {
  Point size;
  std::vector<Box> boxes;
  /// Each is a polyline from the border of one box to that of the other.
  std::vector<std::vector<Point>> routes;
  std::vector<Box> groups;
};

/// Runs rightwards or downwards, whichever suits a wide pane better. Safe on
/// any thread; calls take turns, since Graphviz has global state.
llvm::Expected<Layout> layOut(const LayoutRequest &request);

/// A route for an arrow that was not in the request. Of a few curves, it is the
/// one that crosses `obstacles` least.
std::vector<Point> routeBetween(const Box &from, const Box &to,
                                llvm::ArrayRef<Box> obstacles);

} // namespace inlinescope
