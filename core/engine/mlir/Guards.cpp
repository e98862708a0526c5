#include "core/engine/mlir/Guards.h"

#include "core/engine/mlir/Locations.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// By the call graph of the input, which the inliner never updates.
bool leadsTo(const CallGraphNode *from, const CallGraphNode *to) {
  return llvm::any_of(*from, [&](const CallGraphNode::Edge &edge) {
    return edge.getTarget() == to;
  });
}

} // namespace

bool fails(Reason guard, const Visit &visit) {
  switch (guard) {
  case Reason::InlineHistory:
    return visit.inHistory;
  case Reason::TerminatorCall:
    return visit.call->hasTrait<OpTrait::IsTerminator>();
  case Reason::RecursiveCallee:
    return leadsTo(visit.callee, visit.callee);
  case Reason::CallsCaller:
    return visit.caller != visit.callee && leadsTo(visit.callee, visit.caller);
  case Reason::EnclosesCall:
    return visit.body().isAncestor(visit.call->getParentRegion());
  case Reason::MultiBlock: {
    Operation *parent = visit.call->getParentOp();
    return llvm::hasNItemsOrMore(visit.body(), 2) &&
           parent->getName() != visit.body().getParentOp()->getName() &&
           parent->mightHaveTrait<OpTrait::SingleBlock>();
  }
  default:
    return false;
  }
}

SmallVector<Reason, 2> failingGuards(const Visit &visit,
                                     bool canHandleMultipleBlocks) {
  SmallVector<Reason, 2> failing;
  for (const ReasonInfo &guard : allReasons())
    if (guard.stage == Stage::Guard &&
        !(guard.reason == Reason::MultiBlock && canHandleMultipleBlocks) &&
        fails(guard.reason, visit))
      failing.push_back(guard.reason);
  return failing;
}

Operation *opAtFault(Reason reason, const Visit &visit) {
  if (reason == Reason::MultiBlock)
    return visit.call->getParentOp();
  if (reason == Reason::TerminatorCall || reason == Reason::SignatureMismatch)
    return visit.call;
  return nullptr;
}

Objection objectionFor(Reason reason, const Visit &visit) {
  Operation *op = opAtFault(reason, visit);
  return op ? objectionAt(reason, op) : Objection{reason};
}

} // namespace inlinescope
