// LLVM's cost against its threshold, and what went into both.

#pragma once

#include "core/trace/Step.h"

namespace inlinescope {

/// Nothing for a decision without advice.
void drawCostAccount(const Decision &decision);

} // namespace inlinescope
