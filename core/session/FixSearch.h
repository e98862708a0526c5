// Looks for the smallest changes of settings that inline a refused call. It
// lifts the call's blockers, replays, lifts any new ones, and then takes back
// each change that turns out not to be needed.

#pragma once

#include "core/session/BlockerSurvey.h"
#include "core/session/Fix.h"
#include "core/session/Recording.h"

namespace inlinescope {

/// It must not outlive the replayer.
class FixSearch {
public:
  /// `step` is a refusal in `run`.
  FixSearch(Replayer &replayer, RunRef run, StepIndex step);

  /// Call after the replayer has been polled.
  void advance();
  const FixReport &report() const { return result; }

private:
  /// The ways to make a call profitable, each of which gives a fix of its own.
  enum class Lever : uint8_t { Parameter, SiteRule };

  /// The last decision on the call in `run`, or `none`.
  StepIndex findDecision(const Run &run) const;
  bool inlines(const Run &run) const;
  void startWith(Lever newLever);
  void examine(RunRef run, StepIndex step);
  void liftBlockers();
  void makeProfitable(Settings &settings, StepIndex step);
  void swayAdvisor(Settings &settings, const Decision &decision);
  void judgeTrial(const RunRef &run);
  void shrink();
  void finishLever(std::string whyNot);

  Replayer &replayer;
  RunRef base;
  StepIndex refusal;
  SitePath site;
  FixReport result;

  Lever lever = Lever::Parameter;
  bool pulledLever = false;
  int replays = 0;
  std::vector<Objection> lifted;
  RunRef examined;
  StepIndex examinedStep = none;
  std::optional<BlockerSurvey> survey;
  std::optional<Recording> trial;
  /// The smallest run so far that inlines the call.
  RunRef proven;
  /// The hook rules of `proven` that are still to be tried without.
  std::vector<HookRule> doubted;
};

} // namespace inlinescope
