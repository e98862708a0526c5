// Access to the Graphviz library, which has global state.

#pragma once

#include <gvc.h>

#include <mutex>
#include <string>

namespace inlinescope {

/// While it lives, no other thread uses Graphviz. Make one before any graph,
/// since the context declares defaults that a graph takes when it is opened.
class GraphvizTurn {
public:
  GraphvizTurn() : lock(mutex) {
    // Loading the plugins is slow, so one context serves the whole process.
    if (!shared)
      shared = gvContext();
  }

  GVC_t *context() const { return shared; }

private:
  static inline std::mutex mutex;
  static inline GVC_t *shared = nullptr;
  std::scoped_lock<std::mutex> lock;
};

/// Of a graph, a node or an edge.
inline void setAttribute(void *object, std::string name, std::string value) {
  std::string unset;
  agsafeset(object, name.data(), value.data(), unset.data());
}

} // namespace inlinescope
