// Chooses the part of a call graph that is worth drawing.

#pragma once

#include "core/graph/CallGraph.h"

namespace inlinescope {

/// Up to this many functions, a graph is readable whole.
inline constexpr size_t wholeGraphLimit = 60;

/// `focus` and the nearest of its callers and callees; of a hub's, only the
/// first few.
std::vector<FunctionId> nearestFunctions(const CallGraph &graph,
                                         llvm::ArrayRef<FunctionId> focus);

/// All functions of a small graph, in order; of a large one, the nearest.
std::vector<FunctionId> neighbourhood(const CallGraph &graph,
                                      llvm::ArrayRef<FunctionId> focus);

/// The direct callers and callees of `function` that are not in `shown`.
std::vector<FunctionId> foldedNeighbours(const CallGraph &graph,
                                         FunctionId function,
                                         llvm::ArrayRef<FunctionId> shown);

} // namespace inlinescope
