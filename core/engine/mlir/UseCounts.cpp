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
                     SymbolTableCollection &symbolTables,
                     const Functions &functions, Outline &outline)
    : graph(graph), symbolTables(symbolTables), functions(functions) {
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
          pinned.insert(nodeOf(
              graph, symbolTables.lookupNearestSymbolFrom(table, use.symbol)));
    }
  };
  SymbolTable::walkSymbolTables(root, /*allSymUsesVisible=*/!root->getBlock(),
                                scanTable);
  for (Node *node : graph)
    recount(node, outline.isSliceable ? &outline.references : nullptr);
  if (!outline.isSliceable)
    return;
  llvm::sort(outline.references);
  for (Node *node : llvm::make_first_range(uses))
    outline.functions[functions.idOf(node)].isErasable = !pinned.contains(node);
  keepsChanges = true;
}

void UseCounts::add(Node *target, int change) {
  uses[target] += change;
  if (keepsChanges)
    changes.emplace_back(target, change);
}

void UseCounts::report(StepRecord &record) {
  llvm::sort(changes);
  for (auto next = changes.begin(); next != changes.end();) {
    Node *target = next->first;
    int sum = 0;
    for (; next != changes.end() && next->first == target; ++next)
      sum += next->second;
    if (sum != 0)
      record.useChanges.push_back({functions.idOf(target), sum});
  }
  changes.clear();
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
  return found != uses.end() && found->second == count &&
         !pinned.contains(node);
}

void UseCounts::release(const References &held) {
  for (Node *target : held.header)
    add(target, -1);
  for (auto [target, count] : held.body)
    add(target, -count);
}

void UseCounts::recount(Node *node, std::vector<Reference> *seen) {
  References &held = references[node];
  release(held);
  held = References();
  forEachReference(node->getCallableRegion()->getParentOp(),
                   [&](Node *target, bool inHeader) {
                     if (inHeader && llvm::is_contained(held.header, target))
                       return;
                     if (seen)
                       seen->push_back(
                           {functions.idOf(node), functions.idOf(target)});
                     if (!uses.contains(target))
                       return;
                     add(target, 1);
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
      add(target, -1);
    }
  });
  for (auto [target, count] : copied) {
    held[target] += count;
    add(target, count);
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
