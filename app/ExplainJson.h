// A run's decisions, as one line of JSON.

#pragma once

#include "core/session/BlockerSurvey.h"
#include "core/trace/Explanation.h"

#include "llvm/Support/JSON.h"

namespace inlinescope {

/// Decisions can be added while the engine is still making more.
class JsonExplanation {
public:
  /// Both must outlive it.
  JsonExplanation(const Run &run, llvm::raw_ostream &stream);

  void add(StepIndex step, const Blockers *blockers);
  /// Call once, when the run is done.
  void finish();

private:
  void open();

  const Run &run;
  Explainer explainer;
  llvm::raw_ostream &stream;
  llvm::json::OStream json{stream};
  bool opened = false;
};

/// The fields that say which call a decision is about, and how it went.
void writeDecisionBrief(const Trace &trace, StepIndex step,
                        llvm::json::OStream &json);

} // namespace inlinescope
