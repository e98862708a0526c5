#include "core/engine/mlir/Hazards.h"

#include "core/engine/mlir/Locations.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

namespace inlinescope {
namespace {

bool isNamed(Operation *op, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, op->getName().getStringRef());
}

bool isParallel(Operation *op) {
  return isNamed(op, {"scf.parallel", "scf.forall", "affine.parallel",
                      "omp.parallel", "omp.teams", "omp.task", "acc.parallel",
                      "acc.kernels", "gpu.launch", "async.execute"});
}

bool releasesStack(Operation *op) {
  return isNamed(op, {"memref.alloca_scope"});
}

/// Whether a loop op repeats `op` with nothing between that releases the stack.
/// `otherwise` is the answer where there is neither.
bool isRepeated(Operation *op, bool otherwise) {
  while ((op = op->getParentOp()) && !isa<CallableOpInterface>(op))
    if (releasesStack(op) || isa<LoopLikeOpInterface>(op))
      return !releasesStack(op);
  return otherwise;
}

/// The first of `ops`, or of the ops nested in them, that `matches`.
Operation *findNested(ArrayRef<Operation *> ops,
                      function_ref<bool(Operation *)> matches) {
  Operation *found = nullptr;
  for (Operation *outer : ops)
    if (!found)
      outer->walk([&](Operation *op) {
        found = matches(op) ? op : nullptr;
        return found ? WalkResult::interrupt() : WalkResult::advance();
      });
  return found;
}

Operation *findAllocationInLoop(ArrayRef<Operation *> inPlace,
                                ArrayRef<Operation *> hoisted) {
  auto isRepeatedAllocation = [](bool inLoop) {
    return [=](Operation *op) {
      return allocatesOnStack(op) && isRepeated(op, inLoop);
    };
  };
  if (Operation *op = findNested(hoisted, isRepeatedAllocation(false)))
    return op;
  // What follows a saved stack pointer is released where the body ends.
  auto unreleased = inPlace.take_until(llvm::IsaPred<LLVM::StackSaveOp>);
  return findNested(unreleased, isRepeatedAllocation(true));
}

Hazard hazardAt(HazardKind kind, Operation *op) {
  return {kind, nameOf(op), sourceOf(op->getLoc())};
}

} // namespace

bool allocatesOnStack(Operation *op) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface || op->getNumResults() == 0)
    return false;
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffectsOnResource(
      SideEffects::AutomaticAllocationScopeResource::get(), effects);
  return llvm::any_of(effects, [](const auto &effect) {
    return isa<MemoryEffects::Allocate>(effect.getEffect());
  });
}

std::vector<Hazard> findHazards(ArrayRef<Operation *> inPlace,
                                ArrayRef<Operation *> hoisted,
                                bool callWasInLoop) {
  std::vector<Hazard> hazards;
  if (Operation *op =
          callWasInLoop ? findAllocationInLoop(inPlace, hoisted) : nullptr)
    hazards.push_back(hazardAt(HazardKind::AllocationInLoop, op));
  if (Operation *op = findNested(inPlace, [](Operation *nested) {
        auto call = dyn_cast<LLVM::CallOp>(nested);
        return call && call.getTailCallKind() == LLVM::TailCallKind::MustTail &&
               !isa_and_present<LLVM::ReturnOp>(nested->getNextNode());
      }))
    hazards.push_back(hazardAt(HazardKind::MustTailMoved, op));
  return hazards;
}

std::optional<Hazard> findSharedCopy(Operation *call, Value replacement,
                                     DictionaryAttr argumentAttributes) {
  auto copy = replacement.getDefiningOp<LLVM::AllocaOp>();
  if (!copy ||
      !argumentAttributes.contains(LLVM::LLVMDialect::getByValAttrName()))
    return std::nullopt;
  for (Operation *op = call->getParentOp(); op && !op->isAncestor(copy);
       op = op->getParentOp())
    if (isParallel(op))
      return hazardAt(HazardKind::SharedByValCopy, op);
  return std::nullopt;
}

} // namespace inlinescope
