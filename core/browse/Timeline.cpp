#include "core/browse/Timeline.h"

namespace inlinescope {

Fate fateOf(Reason reason) {
  if (isInlining(reason))
    return Fate::Inlined;
  return info(reason).stage == Stage::NeverConsidered ? Fate::NeverConsidered
                                                      : Fate::Refused;
}

std::vector<TimeSlice> sliceTimeline(const Trace &trace, size_t count,
                                     const std::vector<bool> &changed) {
  std::vector<TimeSlice> slices(std::min<size_t>(count, trace.size()));
  for (StepIndex step = 0; step < trace.size() && count != 0; ++step) {
    TimeSlice &slice = slices[step * slices.size() / trace.size()];
    slice.moduleOps = std::max(slice.moduleOps, trace.step(step).moduleOps);
    slice.changed |= step < changed.size() && changed[step];
    if (Gist gist = trace.gist(step); gist.site != none) {
      Fate fate = fateOf(gist.reason);
      slice.inlined += fate == Fate::Inlined;
      slice.refused += fate == Fate::Refused;
      slice.neverConsidered += fate == Fate::NeverConsidered;
    }
  }
  return slices;
}

std::vector<TimeSlice> coarsen(llvm::ArrayRef<TimeSlice> fine, size_t count) {
  std::vector<TimeSlice> slices(std::min(count, fine.size()));
  for (size_t index = 0; index < fine.size() && count != 0; ++index) {
    TimeSlice &slice = slices[index * slices.size() / fine.size()];
    slice.inlined += fine[index].inlined;
    slice.refused += fine[index].refused;
    slice.neverConsidered += fine[index].neverConsidered;
    slice.moduleOps = std::max(slice.moduleOps, fine[index].moduleOps);
    slice.changed |= fine[index].changed;
  }
  return slices;
}

} // namespace inlinescope
