// The life of every engine process but the root. A checkpoint waits for jobs
// and forks a worker for each; a worker executes the run and forks checkpoints.

#pragma once

#include "core/engine/Backend.h"
#include "core/engine/Spawn.h"

namespace inlinescope {

/// Becomes the checkpoint `freshStart`, which takes its jobs from `socket`.
[[noreturn]] void serveFreshStart(Descriptor socket, const Spawner &spawner,
                                  const BackendFactory &makeBackend,
                                  const LoadRequest &input);

} // namespace inlinescope
