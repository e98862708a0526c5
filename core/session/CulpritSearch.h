// Finds the step that broke the IR for good. The failure itself usually shows
// later, and simplification can repair what an inlining broke, so the run is
// executed again with the verifier: first after each round, then ever more
// closely inside the round that went wrong.

#pragma once

#include "core/session/Replayer.h"

namespace inlinescope {

class CulpritSearch {
public:
  struct Finding {
    StepIndex step;
    Problem problem;
  };
  /// Gets no finding where every function was valid to the end.
  using Done = std::function<void(std::optional<Finding>)>;

  CulpritSearch(Replayer &replayer, RunRef run, Done done);

private:
  void audit(std::vector<StepIndex> steps);
  void hear(ReplyBody &&reply);
  void narrow();
  std::optional<StepIndex> startOfFinalDamage() const;

  Replayer &replayer;
  RunRef run;
  Done done;
  JobHandle job;
  /// Of each verified step, what is wrong with its function afterwards.
  std::map<StepIndex, std::optional<Problem>> verdicts;
  size_t verdictsBefore = 0;
};

} // namespace inlinescope
