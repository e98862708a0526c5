// Forks the engine's processes. Whoever forks it, each one is a child of the
// root, dies with the root, and has a socket of its own to it.

#pragma once

#include "core/trace/Descriptor.h"
#include "core/trace/Messages.h"

#include <sys/types.h>

namespace inlinescope {

/// Tells the root of a new process.
struct Birth {
  enum class Role : uint8_t { Worker, Checkpoint };

  Role role = Role::Worker;
  /// The job that a worker does, or that left a checkpoint.
  JobId job = 0;
  StepIndex step = 0;
  pid_t pid = 0;
};

class Spawner {
public:
  /// `births` is the sending end of a datagram socket that the root reads.
  Spawner(Descriptor births, pid_t root)
      : births(std::move(births)), root(root) {}

  /// Forks. Returns the new process's socket in that process, no descriptor in
  /// the old one, and an error where the system refuses.
  llvm::Expected<Descriptor> spawn(Birth birth) const;

private:
  Descriptor births;
  pid_t root;
};

/// Makes this process die with its parent, which must be `root`.
void dieWith(pid_t root);

/// The next birth with the root's end of its socket, if one is waiting.
std::optional<std::pair<Birth, Descriptor>>
receiveBirth(const Descriptor &births);

} // namespace inlinescope
