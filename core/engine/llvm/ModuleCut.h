// Cuts parts out of an LLVM module, for the reducer.

#pragma once

#include "core/engine/llvm/TargetModule.h"

namespace inlinescope {

CutReply cutModule(TargetModule &module, const CutTask &task);

} // namespace inlinescope
