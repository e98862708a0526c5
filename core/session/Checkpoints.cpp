#include "core/session/Checkpoints.h"

#include "core/session/SharedPast.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

std::optional<CheckpointId> Checkpoints::add(Checkpoint checkpoint) {
  auto place = llvm::partition_point(entries, [&](const Entry &entry) {
    return entry.checkpoint.step > checkpoint.step;
  });
  touch(entries.insert(place, {std::move(checkpoint)})->checkpoint.run);
  if (entries.size() <= limit)
    return std::nullopt;
  CheckpointId victim = leastUseful();
  remove(victim);
  return victim;
}

void Checkpoints::remove(CheckpointId id) {
  llvm::erase_if(entries,
                 [&](const Entry &entry) { return entry.checkpoint.id == id; });
}

void Checkpoints::touch(const RunRef &run) {
  ++clock;
  for (Entry &entry : entries)
    if (entry.checkpoint.run == run)
      entry.used = clock;
}

/// Of the run that has been unused longest, the one closest to its predecessor.
/// The newest parsed input stays, since every run can start there.
CheckpointId Checkpoints::leastUseful() const {
  CheckpointId newestParsed = freshStart;
  for (const Entry &entry : entries)
    if (entry.checkpoint.step == 0)
      newestParsed = std::max(newestParsed, entry.checkpoint.id);

  std::tuple<uint64_t, StepIndex, CheckpointId> worst{UINT64_MAX, none, 0};
  llvm::SmallDenseMap<const Run *, StepIndex> previous;
  for (const auto &[checkpoint, used] : llvm::reverse(entries)) {
    StepIndex gap =
        checkpoint.step -
        std::exchange(previous[checkpoint.run.get()], checkpoint.step);
    if (checkpoint.id != newestParsed)
      worst = std::min(worst, {used, gap, checkpoint.id});
  }
  return std::get<2>(worst);
}

Checkpoint Checkpoints::choose(const Settings &settings, StepIndex latest) {
  llvm::SmallDenseMap<const Run *, std::optional<StepIndex>> shared;
  for (const Entry &entry : entries) {
    const Checkpoint &checkpoint = entry.checkpoint;
    if (checkpoint.step > latest)
      continue;
    auto [known, isNew] = shared.try_emplace(checkpoint.run.get());
    if (isNew)
      known->second = sharedSteps(*checkpoint.run, settings, checkpoint.step);
    if (known->second && checkpoint.step <= *known->second) {
      touch(checkpoint.run);
      return checkpoint;
    }
  }
  return {};
}

} // namespace inlinescope
