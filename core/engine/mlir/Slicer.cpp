#include "core/engine/mlir/Slicer.h"

#include "core/engine/mlir/Functions.h"
#include "core/engine/mlir/SymbolScanner.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;

namespace inlinescope {

std::optional<Problem> Slicer::cut(Operation *root, const Slice &slice) {
  Region &body = root->getRegion(0);
  std::vector<Operation *> functions;
  std::vector<Operation *> others;
  for (Operation &op : body.getOps())
    (isFunction(&op) ? functions : others).push_back(&op);
  if (llvm::any_of(
          llvm::concat<const FunctionId>(slice.functions, slice.pinned),
          [&](FunctionId id) { return id >= functions.size(); }))
    return Problem{"the slice names a function that the module lacks"};

  SymbolTable symbols(root);
  leftovers.takeBody(body);
  Block &kept = body.emplaceBlock();
  auto keep = [&](Operation *op) { op->moveBefore(&kept, kept.end()); };
  for (FunctionId id : slice.functions)
    keep(functions[id]);
  llvm::for_each(others, keep);

  // This also visits the declarations that it appends.
  SymbolScanner scanner;
  for (Operation &op : kept) {
    for (const SymbolScanner::Use &use : scanner.scan(&op)) {
      Operation *target = symbols.lookup(use.symbol.getRootReference());
      if (!target || target->getBlock() == &kept)
        continue;
      keep(target);
      for (Region &region : target->getRegions())
        leftovers.getBlocks().splice(leftovers.end(), region.getBlocks());
    }
  }

  // The inliner never moves or erases what anything but a function refers to.
  SmallVector<Attribute> pins;
  for (FunctionId id : slice.pinned)
    pins.push_back(FlatSymbolRefAttr::get(functions[id]));
  OpBuilder builder = OpBuilder::atBlockEnd(&kept);
  UnrealizedConversionCastOp::create(builder, root->getLoc(),
                                     builder.getNoneType(), ValueRange())
      ->setAttr("pins", builder.getArrayAttr(pins));
  return std::nullopt;
}

} // namespace inlinescope
