// A run's decisions, as compiler diagnostics.

#pragma once

#include "app/Console.h"
#include "core/session/BlockerSurvey.h"

namespace inlinescope {

/// The counts by reason.
void writeSummary(const Run &run, llvm::StringRef inputName, Console &console);

/// With `inFull`, also the checks of an inlining and of a repeated refusal.
void writeDecisions(const Run &run, llvm::ArrayRef<StepIndex> steps,
                    const BlockerSurvey &survey, bool inFull, Console &console);

} // namespace inlinescope
