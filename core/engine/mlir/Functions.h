// The module's functions: their numbers, names and current sizes.

#pragma once

#include "core/trace/Outline.h"

#include "mlir/Analysis/CallGraph.h"
#include "mlir/IR/Operation.h"

namespace inlinescope {

uint32_t countNestedOps(mlir::Operation *op);
/// Whether `Functions` gives it a number.
bool isFunction(mlir::Operation *op);

class Functions {
public:
  /// Numbers every callable op in the order of the text, into `outline`.
  Functions(mlir::Operation *root, Outline &outline);

  /// `none` for null, and for any op that was no function of the input.
  FunctionId idOf(mlir::Operation *callable) const;
  FunctionId idOf(const mlir::CallGraphNode *node) const;
  /// The nearest function around `op`. Calls outside any belong to a stand-in,
  /// `<top>`, whose op is the root.
  FunctionId around(mlir::Operation *op) const;
  bool isTop(FunctionId id) const { return id == top; }
  bool isNested(FunctionId id) const { return entries[id].parent != none; }
  /// Null once the function is erased.
  mlir::Operation *op(FunctionId id) const { return entries[id].op; }
  size_t size() const { return entries.size(); }
  bool hasSeveralBlocks(FunctionId id) const {
    return entries[id].body && llvm::hasNItemsOrMore(*entries[id].body, 2);
  }

  // Counting a caller after each inlining would be quadratic, so sizes are kept
  // up from what each step adds, and checked whenever that is cheap.

  uint32_t ops(FunctionId id) const { return entries[id].ops; }
  uint32_t moduleOps() const { return total; }
  /// `step` changed the function's size by what was counted of its new ops.
  void estimateGrowth(FunctionId id, int32_t ops, StepIndex step);
  /// The function's size changed for certain.
  void resize(FunctionId id, uint32_t ops);
  /// Counts again if the size rests on estimates.
  void confirm(FunctionId id);
  /// The first step whose estimate turned out wrong, or `none`.
  StepIndex inexactFrom() const { return firstInexact; }

  /// Takes the function out of the module's size; `forget` its op once it is
  /// really gone.
  void discount(FunctionId id);
  void forget(FunctionId id) { entries[id].op = nullptr; }

private:
  struct Entry {
    mlir::Operation *op;
    FunctionId parent;
    uint32_t ops;
    mlir::Region *body = nullptr;
    StepIndex estimatedSince = none;
  };

  void grow(FunctionId id, int64_t ops);

  std::vector<Entry> entries;
  llvm::DenseMap<mlir::Operation *, FunctionId> ids;
  FunctionId top = none;
  uint32_t total = 0;
  StepIndex firstInexact = none;
};

} // namespace inlinescope
