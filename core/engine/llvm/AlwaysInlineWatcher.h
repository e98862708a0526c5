// Watches the always-inline pass, which asks no advisor and speaks only in
// remarks, after the fact. A step has to begin before its inlining, so this
// predicts the pass's next call, and checks that against each remark.

#pragma once

#include "core/engine/llvm/Chronicle.h"
#include "core/engine/llvm/TargetModule.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace inlinescope {

class AlwaysInlineWatcher {
public:
  /// Call right before the pass, and `finish` right after it.
  AlwaysInlineWatcher(TargetModule &module, Chronicle &chronicle);
  void finish();

private:
  struct Expected {
    llvm::CallBase *call = nullptr;
    bool kept = false;
  };

  void hear(const llvm::DiagnosticInfoOptimizationBase &remark);
  void beginNextDecision();
  void turnToNextCallee();
  void noteIfErased(llvm::Function &function);
  void loseTrack();

  TargetModule &module;
  Chronicle &chronicle;
  llvm::Module::iterator next;
  llvm::Function *callee = nullptr;
  std::deque<Expected> expected;
  /// The pass will have erased these by the time it reaches `next`.
  llvm::SmallPtrSet<const llvm::Function *, 16> erased;
  /// Of the open decision; null where there is none.
  const llvm::Function *caller = nullptr;
  bool marked = false;
  bool lost = false;
};

} // namespace inlinescope
