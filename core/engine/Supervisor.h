// The engine's root. It never touches IR: it hands jobs to checkpoints, holds
// workers to their budgets, and alone writes to the session.

#pragma once

#include "core/engine/Backend.h"

namespace inlinescope {

/// Serves one session on standard input and output until the input closes, and
/// returns the exit status. No process that it started outlives it.
int serveSession(const BackendFactory &makeBackend);

} // namespace inlinescope
