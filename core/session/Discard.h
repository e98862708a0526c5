// Freeing a long run's records takes longer than a frame may.

#pragma once

#include <memory>
#include <thread>

namespace inlinescope {

/// Lets go of `thing` on another thread. Its destructor must do nothing but
/// free memory, since the process may exit meanwhile.
inline void discard(std::shared_ptr<const void> thing) {
  if (thing)
    std::thread([thing = std::move(thing)] {}).detach();
}

} // namespace inlinescope
