#include "core/engine/mlir/CallFinder.h"

#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;

namespace inlinescope {
namespace {

using Blocks = llvm::iterator_range<Region::iterator>;

/// The blocks that branches can lead back to: loops that no op stands for.
SmallPtrSet<Block *, 8> blocksInCycles(Blocks blocks) {
  SmallPtrSet<Block *, 8> cyclic;
  if (llvm::hasNItemsOrMore(blocks, 2))
    for (auto scc = llvm::scc_begin(&*blocks.begin()); !scc.isAtEnd(); ++scc)
      if (scc.hasCycle())
        cyclic.insert_range(*scc);
  return cyclic;
}

class Search {
public:
  Search(const CallFinder &finder, bool entersFunctions)
      : finder(finder), entersFunctions(entersFunctions) {}

  /// The inliner takes blocks from a stack, so the last comes first, and the
  /// calls in a nested region follow all those of the block around it.
  std::vector<Visit> run(Blocks blocks, CallGraphNode *caller,
                         uint32_t loopDepth) {
    push(blocks, caller, loopDepth);
    while (!stack.empty()) {
      Place place = stack.pop_back_val();
      for (Operation &op : *place.block)
        look(op, place);
    }
    return std::move(visits);
  }

private:
  struct Place {
    Block *block;
    CallGraphNode *caller;
    uint32_t loopDepth;
  };

  void push(Blocks blocks, CallGraphNode *caller, uint32_t loopDepth) {
    SmallPtrSet<Block *, 8> cyclic = blocksInCycles(blocks);
    for (Block &block : blocks)
      stack.push_back({&block, caller, loopDepth + cyclic.contains(&block)});
  }

  void look(Operation &op, const Place &place) {
    if (auto call = dyn_cast<CallOpInterface>(op))
      return add(call, place);
    for (Region &region : op.getRegions()) {
      CallGraphNode *nested = finder.graph.lookupNode(&region);
      if (!nested)
        push(region, place.caller,
             place.loopDepth + isa<LoopLikeOpInterface>(op));
      else if (entersFunctions)
        push(region, nested, 0);
    }
  }

  void add(CallOpInterface call, const Place &place) {
    Visit &visit = visits.emplace_back(Visit{
        .call = call, .caller = place.caller, .loopDepth = place.loopDepth});
    auto symbol =
        dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee());
    if (symbol && !isa<FlatSymbolRefAttr>(symbol)) {
      visit.dropped = Reason::NestedSymbol;
      return;
    }
    CallGraphNode *callee =
        finder.graph.resolveCallable(call, finder.symbolTables);
    if (callee->isExternal())
      visit.dropped = symbol ? Reason::Declaration : Reason::Indirect;
    else
      visit.callee = callee;
  }

  const CallFinder &finder;
  bool entersFunctions;
  SmallVector<Place> stack;
  std::vector<Visit> visits;
};

} // namespace

std::vector<Visit> CallFinder::inFunction(CallGraphNode *function) const {
  return Search(*this, /*entersFunctions=*/false)
      .run(*function->getCallableRegion(), function, 0);
}

std::vector<Visit> CallFinder::inInlinedBlocks(Blocks blocks,
                                               uint32_t loopDepth) const {
  Region *region = blocks.begin()->getParent();
  while (!graph.lookupNode(region))
    region = region->getParentRegion();
  return Search(*this, /*entersFunctions=*/true)
      .run(blocks, graph.lookupNode(region), loopDepth);
}

} // namespace inlinescope
