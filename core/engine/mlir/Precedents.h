// Spares a replay what an earlier run has shown to be needless.
//
// A function's IR follows from its history: its simplifications, and the calls
// inlined into it, each with its callee's history. Where any run of this input
// has simplified a function with the same history, the result is known to
// verify, and often to be no different. The inliner itself skips nothing.

#pragma once

#include "core/engine/mlir/Functions.h"
#include "core/trace/SiteTable.h"

#include <atomic>

namespace inlinescope {

class Precedents {
public:
  /// Make it before the first checkpoint: all later forks share what it learns.
  Precedents();
  ~Precedents();
  Precedents(const Precedents &) = delete;
  Precedents &operator=(const Precedents &) = delete;

  /// The module has been cut down to these functions of the input, followed by
  /// declarations.
  void renumber(std::vector<FunctionId> functions) {
    originals = std::move(functions);
  }
  /// The inliner is about to start on a module that verifies.
  void begin(const Settings &settings, const Functions &functions);
  void noteInlining(FunctionId caller, FunctionId callee, SiteKey site,
                    bool cloned);

  struct Result {
    mlir::LogicalResult status = mlir::success();
    /// Nothing has touched the function since it was last simplified or read.
    bool untouched = false;
  };
  /// Where the settings only canonicalize, this also verifies, so the pass
  /// manager must not.
  Result simplify(FunctionId id, mlir::Operation *function,
                  llvm::function_ref<mlir::LogicalResult()> runPipeline);

  /// True only if the module verifies. It passes over the functions that have
  /// not changed since they last did.
  bool vouchesFor(mlir::Operation *root, const Functions &functions) const;

private:
  enum class Finding : uint8_t { None, Changed, Unchanged };
  /// Each holds a history's hash, with its finding in the low bits.
  using Slots = std::array<std::atomic<uint64_t>, 8>;
  struct History {
    uint64_t hash = 0;
    /// False where the hash does not tell all about the IR.
    bool known = false;
    bool verified = false;
  };

  FunctionId originalOf(FunctionId id) const {
    return originals ? (*originals)[id] : id;
  }
  Finding recall(FunctionId id) const;
  void remember(FunctionId id, Finding finding);

  /// By function; null if the system refused the memory.
  Slots *shared = nullptr;
  bool verifies = false;
  std::vector<History> histories;
  std::optional<std::vector<FunctionId>> originals;
};

} // namespace inlinescope
