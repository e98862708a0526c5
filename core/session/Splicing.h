// Drives a `Splice`: on a thread of the replayer's, with the engine running the
// slices that it asks for.

#pragma once

#include "core/session/Replayer.h"

namespace inlinescope {

/// Stops when it is destroyed. It must not outlive the replayer.
class Splicing {
public:
  /// Gets no outcome where a run of the whole has to supply the other steps.
  using Done = std::function<void(std::optional<Outcome>)>;

  /// The work that the slices may take together. It is 0 unless `base` is
  /// similar enough, and they could save time.
  static uint64_t allowance(Replayer &replayer, const Run &base,
                            const Settings &settings);

  /// `whatIf` has no steps yet, and gains them from inside `Replayer::poll`.
  Splicing(Replayer &replayer, const RunRef &base, std::shared_ptr<Run> whatIf,
           uint64_t mostWork, Done done);

private:
  /// What the thread works on; it may outlive the splicing.
  struct Progress;

  void advance();
  void publish();
  void hear(ReplyBody &&reply);

  Replayer &replayer;
  std::shared_ptr<Run> whatIf;
  Done done;
  std::shared_ptr<Progress> progress;
  JobHandle job;
};

} // namespace inlinescope
