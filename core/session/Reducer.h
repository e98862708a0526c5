// Shrinks an input for as long as the inliner still does the same thing to it.

#pragma once

#include "core/session/Recording.h"

namespace inlinescope {

class Reducer {
public:
  /// Whether a run still shows what is wanted.
  using Test = std::function<bool(const Run &)>;

  /// Accepts runs that fail as `failed` does, for the same cause.
  static Test sameFailure(const Run &failed);
  /// Accepts runs in which a call to the same callee stays for the same reason.
  static Test sameRefusal(const Run &run, StepIndex step);

  /// `run` is of `input`, and passes `test`. `suspect` is the step that the
  /// test is about, or `none`.
  Reducer(const Tools &tools, Input input, RunRef run, Test test,
          StepIndex suspect);

  /// Returns false if the deadline came before the input was as small as single
  /// cuts can make it. `progress` hears of each smaller input.
  bool reduce(std::chrono::steady_clock::time_point deadline,
              llvm::function_ref<void(const Run &)> progress);

  const Input &input() const { return replayer->input(); }
  RunRef run() const { return best; }

private:
  CutReply cut(CutTask task);
  /// Returns whether the cut leaves a new input that passes the test.
  bool tryCut(CutTask task);
  bool adopt(std::string module);

  /// Of the smallest input so far, and of the one that is on trial.
  std::unique_ptr<Replayer> replayer;
  std::unique_ptr<Replayer> candidate;
  RunRef best;
  Test test;
  StepIndex suspect;
};

} // namespace inlinescope
