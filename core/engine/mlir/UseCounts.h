// A model of the inliner's private count of each function's uses, which decides
// what is dead and what is moved. It keeps the inliner's quirks: a dead
// function's calls still count, and counts are refreshed only by simplifying.

#pragma once

#include "core/engine/mlir/Functions.h"
#include "core/engine/mlir/SymbolScanner.h"
#include "core/trace/Step.h"

#include "mlir/Analysis/CallGraph.h"
#include "mlir/IR/SymbolTable.h"

namespace inlinescope {

class UseCounts {
public:
  using Node = mlir::CallGraphNode;

  /// For a sliceable module, tells `outline` of the references and of what may
  /// be erased.
  UseCounts(mlir::Operation *root, mlir::CallGraph &graph,
            mlir::SymbolTableCollection &symbolTables,
            const Functions &functions, Outline &outline);

  bool isDead(Node *node) const { return hasUses(node, 0); }
  /// Whether inlining it once more would move its body instead of copying it.
  bool isAtLastUse(Node *node) const { return hasUses(node, 1); }

  /// Counts again what `node` refers to.
  void refresh(Node *node) { recount(node, /*seen=*/nullptr); }
  /// `call` in `caller` is being replaced by `callee`'s body.
  void noteInlining(mlir::Operation *call, Node *caller, Node *callee);
  /// The node's body has been moved away.
  void forget(Node *node);

  /// Moves the changes since the last time into `record`.
  void report(StepRecord &record);

private:
  /// What one function refers to, and how often.
  struct References {
    /// From the function's own attributes, which count once and are not copied.
    llvm::SmallVector<Node *, 1> header;
    llvm::SmallDenseMap<Node *, int, 4> body;
  };

  bool hasUses(Node *node, int count) const;
  void recount(Node *node, std::vector<Reference> *seen);
  void add(Node *target, int change);
  void release(const References &references);
  void forEachReference(mlir::Operation *op,
                        llvm::function_ref<void(Node *, bool onOp)> visit);

  mlir::CallGraph &graph;
  mlir::SymbolTableCollection &symbolTables;
  const Functions &functions;
  SymbolScanner scanner;
  /// Only of the functions whose visibility lets them be erased.
  llvm::DenseMap<Node *, int> uses;
  /// Those that anything but a function refers to never are. They are counted
  /// all the same, since a slice pins functions that the module does not.
  llvm::DenseSet<Node *> pinned;
  llvm::DenseMap<Node *, References> references;
  /// Only slices need them.
  bool keepsChanges = false;
  std::vector<std::pair<Node *, int>> changes;
};

} // namespace inlinescope
