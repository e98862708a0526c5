#include "core/engine/mlir/UseCounts.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace inlinescope {
namespace {

CallGraphNode *nodeOf(const CallGraph &graph, Operation *op) {
  auto callable = dyn_cast_if_present<CallableOpInterface>(op);
  return callable ? graph.lookupNode(callable.getCallableRegion()) : nullptr;
}

} // namespace

UseCounts::UseCounts(Operation *root, CallGraph &graph,
                     SymbolTableCollection &symbolTables)
    : graph(graph), symbolTables(symbolTables) {
  // A function that anything but a function refers to is never erased.
  SmallVector<Node *> pinned;
  DenseSet<SymbolRefAttr> seenOutside;
  auto scanTable = [&](Operation *table, bool allUsesVisible) {
    for (Operation &op : table->getRegion(0).getOps()) {
      if (Node *node = nodeOf(graph, &op)) {
        auto symbol = dyn_cast<SymbolOpInterface>(op);
        if (symbol && (allUsesVisible || symbol.isPrivate()) &&
            symbol.canDiscardOnUseEmpty())
          uses[node] = 0;
        continue;
      }
      // The inliner resolves each such name once, in the first table that
      // uses it, even if another table has a function of that name.
      for (const SymbolScanner::Use &use : scanner.scan(&op))
        if (seenOutside.insert(use.symbol).second)
          pinned.push_back(nodeOf(
              graph, symbolTables.lookupNearestSymbolFrom(table, use.symbol)));
    }
  };
  SymbolTable::walkSymbolTables(root, /*allSymUsesVisible=*/!root->getBlock(),
                                scanTable);
  for (Node *node : pinned)
    uses.erase(node);
  for (Node *node : graph)
    refresh(node);
}

void UseCounts::forEachReference(Operation *op,
                                 function_ref<void(Node *, bool)> visit) {
  for (const SymbolScanner::Use &use : scanner.scan(op))
    if (Node *node = nodeOf(graph, symbolTables.lookupNearestSymbolFrom(
                                       op->getParentOp(), use.symbol)))
      visit(node, use.onOp);
}

bool UseCounts::hasUses(Node *node, int count) const {
  Operation *op = node->getCallableRegion()->getParentOp();
  if (!isa<SymbolOpInterface>(op))
    return isMemoryEffectFree(op) && llvm::hasNItems(op->getUses(), count);
  auto found = uses.find(node);
  return found != uses.end() && found->second == count;
}

void UseCounts::release(const References &held) {
  for (Node *target : held.header)
    --uses[target];
  for (auto [target, count] : held.body)
    uses[target] -= count;
}

void UseCounts::refresh(Node *node) {
  References &held = references[node];
  release(held);
  held = References();
  forEachReference(node->getCallableRegion()->getParentOp(),
                   [&](Node *target, bool inHeader) {
                     auto count = uses.find(target);
                     if (count == uses.end() ||
                         (inHeader && llvm::is_contained(held.header, target)))
                       return;
                     ++count->second;
                     if (inHeader)
                       held.header.push_back(target);
                     else
                       ++held.body[target];
                   });
}

void UseCounts::noteInlining(Operation *call, Node *caller, Node *callee) {
  auto copied = references[callee].body;
  auto &held = references[caller].body;
  forEachReference(call, [&](Node *target, bool) {
    if (auto count = held.find(target); count != held.end()) {
      --count->second;
      --uses[target];
    }
  });
  for (auto [target, count] : copied) {
    held[target] += count;
    uses[target] += count;
  }
}

void UseCounts::forget(Node *node) {
  for (const Node::Edge &edge : *node)
    if (edge.isChild())
      forget(edge.getTarget());
  release(references[node]);
  references.erase(node);
  uses.erase(node);
}

} // namespace inlinescope
