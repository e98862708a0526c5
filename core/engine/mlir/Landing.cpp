#include "core/engine/mlir/Landing.h"

using namespace mlir;

namespace inlinescope {

Landing::Landing(Operation *call, Operation *function)
    : block(call->getBlock()), nextBlock(block->getNextNode()),
      previous(call->getPrevNode()), next(call->getNextNode()) {
  for (Operation *op = call; op != function && op->getParentRegion();
       op = op->getParentOp()) {
    Block &entry = op->getParentRegion()->front();
    // What comes before a call that is itself first is counted as in place.
    if (!entry.empty() && &entry.front() != call)
      heads.push_back(&entry.front());
  }
}

SmallVector<Operation *> Landing::inPlace() const {
  SmallVector<Operation *> ops;
  for (Block *at = block; at != nextBlock; at = at->getNextNode()) {
    auto first = at == block && previous ? std::next(previous->getIterator())
                                         : at->begin();
    for (Operation &op : llvm::make_range(first, at->end())) {
      if (&op == next)
        return ops;
      ops.push_back(&op);
    }
  }
  return ops;
}

SmallVector<Operation *> Landing::hoisted() const {
  SmallVector<Operation *> ops;
  for (Operation *head : heads)
    for (Operation *op = head->getPrevNode(); op; op = op->getPrevNode())
      ops.push_back(op);
  return ops;
}

} // namespace inlinescope
