#include "core/graph/Scene.h"

#include "core/graph/Neighbourhood.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// dot's time grows faster than its arrows; the rest get plain curves.
constexpr size_t arrowsLaidOut = 300;

using Arrow = std::pair<uint32_t, uint32_t>;
using Positions = llvm::DenseMap<FunctionId, uint32_t>;

Positions positionsOf(llvm::ArrayRef<FunctionId> functions) {
  Positions positions;
  for (auto [index, function] : llvm::enumerate(functions))
    positions[function] = index;
  return positions;
}

/// Visits the edges that have both ends among `functions`.
void forEachEdge(const CallGraph &graph, llvm::ArrayRef<FunctionId> functions,
                 llvm::function_ref<void(EdgeId, Arrow)> visit) {
  Positions positions = positionsOf(functions);
  for (auto [from, caller] : llvm::enumerate(functions))
    for (EdgeId id : graph.edgesFrom(caller))
      if (auto to = positions.find(graph.edge(id).callee);
          to != positions.end())
        visit(id, {from, to->second});
}

} // namespace

Arrangement arrange(const CallGraph &graph, std::vector<FunctionId> functions,
                    std::vector<Point> sizes,
                    llvm::ArrayRef<std::vector<FunctionId>> cycles,
                    FunctionId focus) {
  LayoutRequest request{std::move(sizes)};
  forEachEdge(graph, functions, [&](EdgeId id, Arrow arrow) {
    const CallEdge &edge = graph.edge(id);
    if ((edge.inInput || edge.caller == focus) &&
        request.arrows.size() < arrowsLaidOut)
      request.arrows.push_back(arrow);
  });
  Positions positions = positionsOf(functions);
  for (const std::vector<FunctionId> &cycle : cycles) {
    std::vector<uint32_t> group;
    for (FunctionId member : cycle)
      if (auto shown = positions.find(member); shown != positions.end())
        group.push_back(shown->second);
    if (group.size() > 1)
      request.groups.push_back(std::move(group));
  }
  return {std::move(functions), std::move(request)};
}

const SceneNode *Scene::node(FunctionId function) const {
  auto found = std::ranges::find(nodes, function, &SceneNode::function);
  return found == nodes.end() ? nullptr : &*found;
}

Scene sceneAfter(const Trace &trace, StepIndex step, const CallGraph &graph,
                 const Arrangement &arrangement, const Layout &layout,
                 const std::vector<bool> &changed) {
  Scene scene{.size = layout.size, .cycles = layout.groups};
  const std::vector<FunctionId> &functions = arrangement.functions;
  for (auto [function, box] : llvm::zip(functions, layout.boxes)) {
    uint32_t ops = graph.opsAfter(trace, function, step);
    scene.nodes.push_back(
        {function, box, ops, isGone(trace.function(function), ops),
         foldedNeighbours(graph, function, functions).size()});
  }

  const std::vector<Arrow> &arrows = arrangement.request.arrows;
  forEachEdge(graph, functions, [&](EdgeId id, Arrow arrow) {
    EdgeState state = graph.stateAfter(trace, id, step, changed);
    if (state.calls() == 0)
      return;
    size_t laidOut = llvm::find(arrows, arrow) - arrows.begin();
    scene.edges.push_back(
        {graph.edge(id).caller, graph.edge(id).callee, state,
         laidOut < arrows.size()
             ? layout.routes[laidOut]
             : routeBetween(layout.boxes[arrow.first],
                            layout.boxes[arrow.second], layout.boxes)});
  });
  return scene;
}

} // namespace inlinescope
