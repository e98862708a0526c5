// What `MlirOptMain` is to `mlir-opt`: all of an InlineScope engine but its
// dialects.

#pragma once

#include "inlinescope/Callbacks.h"

namespace inlinescope {

/// Serves the `inlinescope` that started this program with `--engine`, and
/// returns the exit status. Register any passes first, start no thread, and
/// print nothing to standard output: the engine forks, and talks through it.
int engineMain(int argc, char **argv, const mlir::DialectRegistry &registry,
               Callbacks callbacks = {});

} // namespace inlinescope
