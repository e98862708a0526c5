#include "core/engine/mlir/Wrap.h"

#include "core/engine/mlir/Hazards.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace inlinescope {

void loadWrapDialects(MLIRContext &context) {
  context.loadDialect<scf::SCFDialect, LLVM::LLVMDialect>();
}

void wrapInlinedBlocks(Block *before, Block *after, TypeRange resultTypes,
                       Location location) {
  // A moved entry block still has the callee's arguments, and the inliner has
  // yet to replace them. So it stays, emptied, as the outer block.
  Block *outer = before->getNextNode();
  Block *entry = outer->splitBlock(outer->begin());
  auto builder = OpBuilder::atBlockEnd(outer);
  auto wrapper = scf::ExecuteRegionOp::create(builder, location, resultTypes);
  auto yield = scf::YieldOp::create(builder, location, wrapper.getResults());
  Region &body = wrapper.getRegion();
  body.getBlocks().splice(body.end(), outer->getParent()->getBlocks(),
                          entry->getIterator(), after->getIterator());

  for (Block &block : body) {
    Operation *terminator = &block.back();
    if (!terminator->hasTrait<OpTrait::ReturnLike>())
      continue;
    builder.setInsertionPoint(terminator);
    scf::YieldOp::create(builder, terminator->getLoc(),
                         terminator->getOperands());
    terminator->erase();
  }

  // The callee's return released its stack. Hoisting the allocations instead
  // would share them between the iterations of a parallel loop.
  WalkResult search = wrapper.walk([](Operation *op) {
    return allocatesOnStack(op) ? WalkResult::interrupt()
                                : WalkResult::advance();
  });
  if (!search.wasInterrupted())
    return;
  builder.setInsertionPoint(wrapper);
  Value stack = LLVM::StackSaveOp::create(
      builder, location, LLVM::LLVMPointerType::get(builder.getContext()));
  builder.setInsertionPoint(yield);
  LLVM::StackRestoreOp::create(builder, location, stack);
}

} // namespace inlinescope
