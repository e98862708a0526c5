#include "core/engine/mlir/SymbolScanner.h"

#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace inlinescope {

ArrayRef<SymbolScanner::Use> SymbolScanner::scan(Operation *op) {
  uses.clear();
  if (!collect(op, /*onOp=*/true))
    uses.clear();
  return uses;
}

bool SymbolScanner::collect(Operation *op, bool onOp) {
  if (op->getNumRegions() == 1 && !op->getDialect())
    return false;
  DictionaryAttr discardable = op->getRawDictionaryAttrs();
  if (op->getPropertiesStorageSize() > 0 || !discardable.empty()) {
    auto [entry, isNew] = byAttributes.try_emplace(
        llvm::hash_combine(op->getName(), discardable, op->hashProperties()));
    if (isNew)
      op->getAttrDictionary().walk<WalkOrder::PreOrder>(
          [&found = entry->second](SymbolRefAttr symbol) {
            found.push_back(symbol);
            return WalkResult::skip();
          });
    for (SymbolRefAttr symbol : entry->second)
      uses.push_back({symbol, onOp});
  }
  if (op->getNumRegions() == 0 || op->hasTrait<OpTrait::SymbolTable>())
    return true;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      if (!collect(&nested, /*onOp=*/false))
        return false;
  return true;
}

} // namespace inlinescope
