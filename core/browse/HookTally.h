// Counts how often each legality hook said no.

#pragma once

#include "core/trace/Trace.h"

#include "llvm/ADT/DenseMap.h"

namespace inlinescope {

class HookTally {
public:
  HookTally() = default;
  explicit HookTally(const Trace &trace);

  /// The observed refusals of `hook` by a dialect, or about an op.
  uint32_t refusals(Name target, Reason hook) const {
    return counts.lookup({target.view().data(), hook});
  }

private:
  llvm::DenseMap<std::pair<const char *, Reason>, uint32_t> counts;
};

} // namespace inlinescope
