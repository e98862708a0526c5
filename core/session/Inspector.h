// Answers questions about the run that is shown. The newest question of a kind
// cancels the older one.

#pragma once

#include "core/session/FixSearch.h"
#include "core/session/ImpactStudy.h"
#include "core/session/ViewCache.h"

namespace inlinescope {

/// Each answer is null until it is there. It must not outlive the replayer.
class Inspector {
public:
  Inspector(Replayer &replayer, RunRef run)
      : replayer(replayer), run(std::move(run)), views(replayer, this->run) {}

  /// Call after the replayer has been polled.
  void advance();

  const StepView *view(StepIndex step) { return views.view(step); }
  IrTextRef functionText(FunctionId function, StepIndex step);
  /// Of any run of the same input.
  IrTextRef finalText(const RunRef &finished);
  IrTextRef costText(StepIndex step);
  const FixReport *fixes(StepIndex step);
  const Impact *impact(StepIndex step);

private:
  struct Print {
    uint64_t run;
    StepIndex step;
    FunctionId function;
    bool withCosts;
    JobHandle job;
    IrTextRef text;
  };

  IrTextRef print(const RunRef &of, StepIndex step, FunctionId function,
                  bool withCosts = false);

  Replayer &replayer;
  RunRef run;
  ViewCache views;
  /// Most recently asked for first.
  std::list<Print> prints;
  std::optional<FixSearch> fixSearch;
  StepIndex fixStep = none;
  std::optional<ImpactStudy> study;
};

} // namespace inlinescope
