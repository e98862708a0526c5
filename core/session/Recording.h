// A run while the engine produces it.

#pragma once

#include "core/session/CulpritSearch.h"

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

  Recording(Replayer &replayer, Settings settings, Options options);
  Recording(const Recording &) = delete;
  ~Recording() { cancel(); }

  RunRef run() const { return growing; }
  /// Polls the replayer until the run is done.
  RunRef wait();
  void cancel();

private:
  void hear(ReplyBody &&reply);
  Outcome outcomeOf(const JobEnded &ended) const;
  void investigate(Outcome outcome);
  void conclude(Outcome outcome);

  Replayer &replayer;
  Options options;
  std::shared_ptr<Run> growing;
  std::chrono::steady_clock::time_point start;
  JobHandle job;
  bool reported = false;
  /// What was wrong with a record that the trace refused.
  std::optional<std::string> badRecord;
  std::optional<CulpritSearch> search;
};

} // namespace inlinescope
