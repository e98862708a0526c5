// Lists what each of a callee's instructions adds to the cost of one call.

#pragma once

#include "core/engine/llvm/StockVerdict.h"
#include "core/trace/IrText.h"

namespace inlinescope {

/// The callee with each instruction's cost in the margin, as LLVM's annotator
/// has them. Where their sum is not the advisor's cost, or there is none, only
/// a comment that says so. It damages the caller.
IrText listCosts(llvm::CallBase &call, StockVerdict &verdicts);

} // namespace inlinescope
