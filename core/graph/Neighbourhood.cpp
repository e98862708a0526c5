#include "core/graph/Neighbourhood.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

namespace inlinescope {
namespace {

/// What fits a pane at a size at which the names can be read.
constexpr size_t neighbourhoodSize = 12;
constexpr size_t callersShown = 3;
constexpr size_t calleesShown = 5;
constexpr size_t outerCalleesShown = 2;

/// Copies make most functions neighbours of `main`, so only the input counts.
std::vector<FunctionId> inputNeighbours(const CallGraph &graph,
                                        llvm::ArrayRef<EdgeId> edges,
                                        FunctionId CallEdge::*end) {
  std::vector<FunctionId> functions;
  for (EdgeId id :
       edges.take_while([&](EdgeId e) { return graph.edge(e).inInput; }))
    functions.push_back(graph.edge(id).*end);
  return functions;
}

std::vector<FunctionId> calleesOf(const CallGraph &graph, FunctionId id) {
  return inputNeighbours(graph, graph.edgesFrom(id), &CallEdge::callee);
}

std::vector<FunctionId> callersOf(const CallGraph &graph, FunctionId id) {
  return inputNeighbours(graph, graph.edgesTo(id), &CallEdge::caller);
}

} // namespace

std::vector<FunctionId> neighbourhood(const CallGraph &graph,
                                      llvm::ArrayRef<FunctionId> focus) {
  if (graph.functionCount() <= wholeGraphLimit) {
    auto all = llvm::seq<FunctionId>(graph.functionCount());
    return {all.begin(), all.end()};
  }
  return nearestFunctions(graph, focus);
}

std::vector<FunctionId> nearestFunctions(const CallGraph &graph,
                                         llvm::ArrayRef<FunctionId> focus) {
  llvm::SetVector<FunctionId> shown(focus.begin(), focus.end());
  auto add = [&](llvm::ArrayRef<FunctionId> functions, size_t limit) {
    for (FunctionId function : functions.take_front(limit))
      if (shown.size() < neighbourhoodSize)
        shown.insert(function);
  };
  if (!focus.empty()) {
    add(callersOf(graph, focus.front()), callersShown);
    add(calleesOf(graph, focus.front()), calleesShown);
  }
  for (size_t i = 1, inner = shown.size(); i < inner; ++i)
    add(calleesOf(graph, shown[i]), outerCalleesShown);
  return {shown.begin(), shown.end()};
}

std::vector<FunctionId> foldedNeighbours(const CallGraph &graph,
                                         FunctionId function,
                                         llvm::ArrayRef<FunctionId> shown) {
  std::vector<bool> seen(graph.functionCount());
  for (FunctionId id : shown)
    seen[id] = true;
  std::vector<FunctionId> folded = calleesOf(graph, function);
  llvm::append_range(folded, callersOf(graph, function));
  llvm::erase_if(folded, [&](FunctionId id) {
    bool isKnown = seen[id];
    seen[id] = true;
    return isKnown;
  });
  return folded;
}

} // namespace inlinescope
