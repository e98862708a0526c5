// Lists calls in the order in which the inliner puts them on its worklist,
// together with those that it leaves off.

#pragma once

#include "core/engine/mlir/Guards.h"

#include "mlir/IR/SymbolTable.h"

namespace inlinescope {

struct CallFinder {
  mlir::CallGraph &graph;
  mlir::SymbolTableCollection &symbolTables;

  /// The calls of a function, without those of the functions nested in it.
  std::vector<Visit> inFunction(mlir::CallGraphNode *function) const;
  /// All the calls in blocks that have just been inlined `loopDepth` deep.
  std::vector<Visit>
  inInlinedBlocks(llvm::iterator_range<mlir::Region::iterator> blocks,
                  uint32_t loopDepth) const;
};

} // namespace inlinescope
