// What might lift each objection. These are only proposals, for `FixSearch` to
// prove.

#pragma once

#include "core/trace/Settings.h"
#include "core/trace/Step.h"

namespace inlinescope {

/// Whether it is FIR's no to everything, which `--inline-all` lifts.
bool lacksInlineAll(const Objection &objection);

/// Changes `settings` so that the check should pass. Returns false, and leaves
/// them, where no switch reaches the check.
bool remedy(const Objection &objection, Settings &settings);

/// One sentence on why no switch does.
std::string whyNoRemedy(const Objection &objection);

/// C++ that makes the dialects answer as the remedies do; empty where none of
/// the objections is a dialect's.
std::string interfaceCode(llvm::ArrayRef<Objection> objections);

} // namespace inlinescope
