// Checks the settings whose values only the engine knows in full.

#pragma once

#include "core/trace/Outcome.h"
#include "core/trace/Settings.h"

namespace inlinescope {

/// The first setting for `inliner` that is neither one of its choices nor one
/// of `offers`.
std::optional<Problem> checkChoices(const Settings &settings,
                                    InlinerKind inliner,
                                    llvm::ArrayRef<Offer> offers);

} // namespace inlinescope
