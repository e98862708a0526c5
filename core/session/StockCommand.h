// The `mlir-opt` command line that does what a run does.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// The words after `mlir-opt FILE`. Unset where the run uses a switch that
/// `mlir-opt` does not have.
std::optional<std::vector<std::string>> stockArguments(const Run &run);

} // namespace inlinescope
