// Follows each call op through inlining and simplification. Marking the IR
// would change the output, so this is a table on the side.

#pragma once

#include "core/engine/SiteLedger.h"
#include "core/engine/mlir/Functions.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace inlinescope {

class SiteTracker {
public:
  /// Numbers the calls of the input, into `outline`.
  SiteTracker(mlir::Operation *root, const Functions &functions,
              Outline &outline);

  const SiteTable &table() const { return ledger.table(); }

  /// A call that is new to us, or has a new callee, becomes a created site.
  SiteId siteOf(mlir::CallOpInterface call);
  /// Null once the call is gone.
  mlir::Operation *op(SiteId id) const { return entries[id].op; }

  /// `call` is the copy of `origin` that inlining `parent` made.
  void addCopy(mlir::CallOpInterface call, SiteId parent, SiteId origin);
  void remove(SiteId id);
  /// Finds out which calls a pipeline erased and created in the function.
  void reconcile(FunctionId function);

  void report(StepRecord &record) { ledger.report(record); }

private:
  /// What tells a call from a new one at the same address.
  using Fingerprint = std::tuple<mlir::OperationName, mlir::Location,
                                 mlir::Attribute, FunctionId>;
  struct Entry {
    mlir::Operation *op;
    Fingerprint fingerprint;
  };

  Fingerprint fingerprintOf(mlir::CallOpInterface call);
  FunctionId calleeOf(mlir::CallOpInterface call);
  Site describe(mlir::CallOpInterface call);
  SiteId follow(mlir::CallOpInterface call, SiteId id);
  SiteId addCreated(mlir::CallOpInterface call);

  const Functions &functions;
  mlir::SymbolTableCollection symbolTables;
  SiteLedger ledger;
  std::vector<Entry> entries;
  llvm::DenseMap<mlir::Operation *, SiteId> ids;
};

} // namespace inlinescope
