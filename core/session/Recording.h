// A run while the engine produces it.

#pragma once

#include "core/session/CulpritSearch.h"
#include "core/session/Splicing.h"

#include <chrono>

namespace inlinescope {

/// Stops the run when it is destroyed. It must not outlive the replayer.
class Recording {
public:
  struct Options {
    bool leaveCheckpoints = true;
    bool printResult = false;
    bool findCulprit = true;
  };
  /// For a run of which only the end matters.
  static constexpr Options trial{false, false, false};

  /// It takes over what it can of the first `similar` run that suits.
  Recording(Replayer &replayer, Settings settings, Options options,
            llvm::ArrayRef<RunRef> similar = {});
  Recording(const Recording &) = delete;
  ~Recording() { cancel(); }

  RunRef run() const { return growing; }
  /// Polls the replayer until the run is done.
  RunRef wait();
  void cancel();

private:
  void runWhole();
  void hear(ReplyBody &&reply);
  Outcome outcomeOf(const JobEnded &ended) const;
  void investigate(Outcome outcome);
  void conclude(Outcome outcome);

  Replayer &replayer;
  Options options;
  std::shared_ptr<Run> growing;
  std::chrono::steady_clock::time_point start;
  std::optional<Splicing> splicing;
  JobHandle job;
  /// How many of the job's steps the run already has, from a splice.
  StepIndex repeats = 0;
  bool reported = false;
  /// What was wrong with a record that the trace refused.
  std::optional<std::string> badRecord;
  std::optional<CulpritSearch> search;
};

} // namespace inlinescope
