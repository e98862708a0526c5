// Goes through `inlineCall`'s checks without inlining.

#pragma once

#include "core/engine/mlir/Causes.h"
#include "core/engine/mlir/Guards.h"
#include "core/trace/IrText.h"

namespace inlinescope {

/// For an attempt that ended without any hook saying no: finds the check that
/// the inliner failed by itself. `passed` is the last hook that said yes.
std::optional<Refusal> findSilentRefusal(const Visit &visit, const Hooks &hooks,
                                         std::optional<Reason> passed);

/// Puts every question to every guard and hook. Hooks are not written for that,
/// so do it only in a process that may be lost.
Blockers findBlockers(const Visit &visit, const Hooks &hooks,
                      bool canHandleMultipleBlocks);

} // namespace inlinescope
