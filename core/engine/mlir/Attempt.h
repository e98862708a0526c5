// Watches the inliner try one call, from the profitability callback's yes to
// the next callback, and fills in the decision.

#pragma once

#include "core/engine/mlir/DriverMirror.h"
#include "core/engine/mlir/Landing.h"
#include "core/engine/mlir/Legality.h"

namespace inlinescope {

class Attempt final : public HookListener {
public:
  /// `mirror` is null once it has lost track. All must outlive the attempt.
  Attempt(const Visit &visit, mlir::Operation *caller, Decision &decision,
          Hooks &hooks, SiteTracker &sites, DriverMirror *mirror);
  ~Attempt() override { hooks.setListener(nullptr); }

  enum class Cloning : uint8_t { Stock, Wrap, Own };
  /// The clone callback. Reaching it means that every check has passed.
  void clone(llvm::function_ref<void()> copyBody, mlir::Block *before,
             mlir::Block *after, const mlir::IRMapping &mapping, bool cloned,
             Cloning cloning);

  struct Result {
    int32_t opsAdded = 0;
    /// For a refusal.
    Refusal refusal;
    /// For an inlining that was seen to leave dangling uses.
    std::optional<Problem> damage;
  };
  /// Call once the inliner has moved on.
  Result finish();

private:
  void dropLostCopies(mlir::Block *before, mlir::Block *after);
  void answered(const Question &question, const Answer &answer) override;
  void argumentHandled(mlir::Value original, mlir::Value replacement,
                       mlir::DictionaryAttr attributes) override;
  void
  blocksInlined(llvm::iterator_range<mlir::Region::iterator> blocks) override;
  void terminatorBegins(mlir::Operation *terminator) override;
  void terminatorEnds(mlir::ValueRange results) override;

  const Visit &visit;
  Decision &decision;
  Hooks &hooks;
  SiteTracker &sites;
  DriverMirror *mirror;
  Landing landing;
  /// The last hook that said yes.
  std::optional<Reason> passed;
  std::optional<Refusal> refusal;
  std::optional<Problem> damage;
  /// Each call of the inlined body, and the callee's site that it came from.
  llvm::SmallVector<std::pair<mlir::Operation *, SiteId>> copies;
};

} // namespace inlinescope
