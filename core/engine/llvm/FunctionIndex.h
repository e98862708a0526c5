// Numbers an LLVM module's functions, and follows their sizes. Passes add
// functions, and replace one by another of the same name.

#pragma once

#include "core/engine/SiteLedger.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/ValueHandle.h"

#include <deque>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace inlinescope {

class FunctionIndex {
public:
  /// Puts the functions into `outline`, and names them to `ledger` from then
  /// on. Intrinsics are left out: they are instructions in all but form.
  FunctionIndex(llvm::Module &module, Outline &outline, SiteLedger &ledger);

  size_t size() const { return entries.size(); }
  /// A function that is new starts out with no instructions.
  FunctionId idOf(llvm::Function &function);
  /// Null once it is deleted.
  llvm::Function *function(FunctionId id) const;

  uint32_t ops(FunctionId id) const { return entries[id].ops; }
  uint32_t moduleOps() const { return total; }
  void resize(FunctionId id, uint32_t ops);

  /// Tells `record` of the functions that are new since the last time.
  void report(StepRecord &record);

private:
  struct Entry {
    llvm::WeakVH handle;
    uint32_t ops = 0;
  };

  FunctionId bind(llvm::Function &function);

  SiteLedger &ledger;
  /// A handle is costly to move.
  std::deque<Entry> entries;
  std::vector<Function> described;
  size_t reported = 0;
  /// Addresses are reused, so the handle has to confirm an entry.
  llvm::DenseMap<const llvm::Function *, FunctionId> byAddress;
  llvm::StringMap<FunctionId> byName;
  uint32_t total = 0;
};

} // namespace inlinescope
