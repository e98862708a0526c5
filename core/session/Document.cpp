#include "core/session/Document.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Enough to make undo and toggling back instant.
constexpr size_t recentRuns = 1;

} // namespace

RunRef Document::runWith(const Settings &settings, bool leaveCheckpoints,
                         const RunRef &like) {
  auto known = llvm::find_if(recordings, [&](const Recording &recording) {
    RunRef run = recording.run();
    // A run that was cancelled or killed says nothing about its settings.
    bool interrupted = run->outcome.status == Status::Cancelled ||
                       (run->outcome.status == Status::Crashed &&
                        run->outcome.culprit == none);
    return run->settings == settings && !interrupted;
  });
  if (known != recordings.end()) {
    recordings.splice(recordings.begin(), recordings, known);
    return known->run();
  }
  std::vector<RunRef> similar{like};
  for (const Recording &recording : recordings)
    similar.push_back(recording.run());
  std::erase(similar, nullptr);
  recordings.emplace_front(replayer, settings,
                           Recording::Options{leaveCheckpoints}, similar);
  return recordings.front().run();
}

void Document::forget(const Settings &settings) {
  recordings.remove_if([&](const Recording &recording) {
    return recording.run()->settings == settings;
  });
}

void Document::keepOnly(llvm::ArrayRef<RunRef> needed) {
  size_t spare = 0;
  recordings.remove_if([&](const Recording &recording) {
    return !llvm::is_contained(needed, recording.run()) &&
           (!recording.run()->done() || ++spare > recentRuns);
  });
}

void Document::cancelAll() {
  for (Recording &recording : recordings)
    recording.cancel();
}

} // namespace inlinescope
