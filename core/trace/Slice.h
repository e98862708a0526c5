// A part of a module on which the inliner does to each function just what it
// does in the whole. It stands in for the module wherever that saves time.

#pragma once

#include "core/trace/CostModel.h"

namespace inlinescope {

struct Slice {
  /// With all that they refer to, in the order in which the inliner is to come
  /// upon them. Replies number them so, and then any further declarations.
  std::vector<FunctionId> functions;
  /// Those that are used from outside, and so must not be moved or erased.
  std::vector<FunctionId> pinned;

  bool operator==(const Slice &) const = default;
  INLINESCOPE_FIELDS(functions, pinned)
};

/// Whether each pass and callback that the settings choose is known to look no
/// further than a call, its caller and its callee.
inline bool allowsSlices(const Settings &settings) {
  return settings.onlyCanonicalizes() && settings.prePipeline.empty() &&
         !settings.hasOwnClone() && !costModel(settings).readsModule;
}

/// The `workOf` a slice that takes about as long as parsing the module.
inline uint64_t lightSliceWork(const Outline &outline) { return outline.ops; }

} // namespace inlinescope
