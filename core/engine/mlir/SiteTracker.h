// Follows each call op through inlining and simplification. Marking the IR
// would change the output, so this is a table on the side.

#pragma once

#include "core/engine/mlir/Functions.h"
#include "core/trace/SiteTable.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace inlinescope {

class SiteTracker {
public:
  /// Numbers the calls of the input, into `outline`.
  SiteTracker(mlir::Operation *root, const Functions &functions,
              Outline &outline);

  const SiteTable &table() const { return sites; }

  /// A call that is new to us, or has a new callee, becomes a created site.
  SiteId siteOf(mlir::CallOpInterface call);
  /// Null once the call is gone.
  mlir::Operation *op(SiteId id) const { return entries[id].op; }

  /// `call` is the copy of `origin` that inlining `parent` made.
  void addCopy(mlir::CallOpInterface call, SiteId parent, SiteId origin);
  void remove(SiteId id);
  /// Finds out which calls a pipeline erased and created in the function.
  void reconcile(FunctionId function);

  /// Moves the changes since the last time into `record`.
  void report(StepRecord &record);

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
  SiteId add(mlir::CallOpInterface call, const Site &site);
  SiteId addCreated(mlir::CallOpInterface call);

  const Functions &functions;
  mlir::SymbolTableCollection symbolTables;
  SiteTable sites;
  std::vector<Entry> entries;
  llvm::DenseMap<mlir::Operation *, SiteId> ids;
  /// By function. Removed sites stay until the next `reconcile`.
  std::vector<std::vector<SiteId>> sitesIn;
  std::vector<uint32_t> createdIn;
  size_t reported = 0;
  std::vector<SiteId> removed;
};

} // namespace inlinescope
