// The checks that the inliner makes by itself, before any callback.

#pragma once

#include "core/trace/Step.h"

#include "mlir/Analysis/CallGraph.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace inlinescope {

/// A call on the inliner's worklist.
struct Visit {
  /// Null where the call has been moved away together with its function.
  mlir::CallOpInterface call;
  mlir::CallGraphNode *caller = nullptr;
  /// Null where the call is never considered.
  mlir::CallGraphNode *callee = nullptr;
  SiteId site = none;
  /// Why the call reaches no callback, if it does not.
  std::optional<Reason> dropped;
  bool inHistory = false;
  uint32_t loopDepth = 0;
  bool wouldBeCloned = true;

  mlir::Region &body() const { return *callee->getCallableRegion(); }
};

/// Whether the guard would drop the call, whatever the guards before it say.
/// `MultiBlock` is judged as if `canHandleMultipleBlocks` were off.
bool fails(Reason guard, const Visit &visit);

/// The guards that drop the call, in the inliner's order.
llvm::SmallVector<Reason, 2> failingGuards(const Visit &visit,
                                           bool canHandleMultipleBlocks);

/// The op at fault for a guard or for `SignatureMismatch`, or null.
mlir::Operation *opAtFault(Reason reason, const Visit &visit);
Objection objectionFor(Reason reason, const Visit &visit);

} // namespace inlinescope
