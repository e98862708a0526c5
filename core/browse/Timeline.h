// A run's steps, summed up in as many slices as there is room to draw.

#pragma once

#include "core/trace/Trace.h"

namespace inlinescope {

/// The three kinds of decision that the window tells apart by colour and shape.
enum class Fate : uint8_t { Inlined, Refused, NeverConsidered };

Fate fateOf(Reason reason);

struct TimeSlice {
  uint32_t inlined = 0;
  uint32_t refused = 0;
  uint32_t neverConsidered = 0;
  /// The largest size in the slice.
  uint32_t moduleOps = 0;
  bool changed = false;

  uint32_t decisions() const { return inlined + refused + neverConsidered; }
};

/// At most `count` slices of about equal length. `changed` is by step, and may
/// be shorter than the trace.
std::vector<TimeSlice> sliceTimeline(const Trace &trace, size_t count,
                                     const std::vector<bool> &changed);

/// The same in at most `count` slices.
std::vector<TimeSlice> coarsen(llvm::ArrayRef<TimeSlice> fine, size_t count);

} // namespace inlinescope
