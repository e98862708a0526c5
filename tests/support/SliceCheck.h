// Holds what slices of a module produce against runs of the whole.

#pragma once

#include "tests/support/Runs.h"

namespace inlinescope {

class SliceCheck {
public:
  explicit SliceCheck(const Input &input, const Tools &tools = enginePath);

  /// A run that is spliced from `base` if it can be. Expects it to equal a run
  /// of the whole module.
  RunRef whatIf(const Settings &settings, const RunRef &base = nullptr);
  /// Expects a slice, if there is one, to answer as the whole module does.
  void ask(const RunRef &run, const Task &task, StepIndex step);
  /// Both: a flip, and the IR at its decision with and without it.
  void flipAndLook(const RunRef &run, SiteId site);

  /// How often slices did the work.
  int splices = 0;
  int answers = 0;

private:
  Replayer slicing;
  Replayer whole;
};

} // namespace inlinescope
