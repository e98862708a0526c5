// Finds the symbols that an op refers to, as `SymbolTable::getSymbolUses` does.
// That builds a dictionary of each op's attributes, which costs a tenth of a
// run; this looks at each distinct set of attributes once.

#pragma once

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace inlinescope {

class SymbolScanner {
public:
  struct Use {
    mlir::SymbolRefAttr symbol;
    /// It is in the scanned op's own attributes.
    bool onOp = false;
  };

  /// Empty where an op of an unknown dialect might be a symbol table. It lasts
  /// until the next scan.
  llvm::ArrayRef<Use> scan(mlir::Operation *op);

private:
  bool collect(mlir::Operation *op, bool onOp);

  llvm::DenseMap<llvm::hash_code, llvm::SmallVector<mlir::SymbolRefAttr, 1>>
      byAttributes;
  std::vector<Use> uses;
};

} // namespace inlinescope
