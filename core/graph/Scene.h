// The shown part of a call graph, placed, as it is after one step.

#pragma once

#include "core/graph/CallGraph.h"
#include "core/graph/Layout.h"

namespace inlinescope {

/// What to lay out. Apart from the focus, it rests only on the input's calls,
/// so neither stepping nor a replay moves anything.
struct Arrangement {
  std::vector<FunctionId> functions;
  LayoutRequest request;

  bool operator==(const Arrangement &) const = default;
};

/// `sizes` go with `functions`. Calls from `focus`, which may be `none`, get a
/// place even where inlining made them.
Arrangement arrange(const CallGraph &graph, std::vector<FunctionId> functions,
                    std::vector<Point> sizes,
                    llvm::ArrayRef<std::vector<FunctionId>> cycles,
                    FunctionId focus);

struct SceneNode {
  FunctionId function;
  Box box;
  uint32_t ops;
  /// Erased, or left without a body by a move.
  bool gone;
  /// The direct neighbours that are not shown.
  size_t folded;
};

struct SceneEdge {
  FunctionId caller;
  FunctionId callee;
  EdgeState state;
  std::vector<Point> route;
};

struct Scene {
  Point size;
  std::vector<SceneNode> nodes;
  /// Only those that have had a call by this step.
  std::vector<SceneEdge> edges;
  std::vector<Box> cycles;

  /// Null where the function is not shown.
  const SceneNode *node(FunctionId function) const;
};

/// `layout` must be of `arrangement`, and that of this module.
Scene sceneAfter(const Trace &trace, StepIndex step, const CallGraph &graph,
                 const Arrangement &arrangement, const Layout &layout,
                 const std::vector<bool> &changed);

} // namespace inlinescope
