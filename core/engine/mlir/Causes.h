// Hooks answer with a bare boolean. For a no that was observed, this looks for
// what the func, llvm, affine and fir dialects are known to refuse, and names
// it only if it is really there.

#pragma once

#include "core/engine/mlir/Hooks.h"

namespace inlinescope {

struct Refusal {
  Objection objection;
  /// The op at fault, and the op that the cause speaks of; either may be null.
  mlir::Operation *op = nullptr;
  mlir::Operation *causeOp = nullptr;
};

/// `answer` must be a no to `question`, and the IR as it was then.
Refusal explainRefusal(const Question &question, const Answer &answer);

} // namespace inlinescope
