// A run's decisions, as one line of JSON.

#pragma once

#include "core/session/BlockerSurvey.h"
#include "core/trace/Explanation.h"

#include "llvm/Support/JSON.h"

namespace inlinescope {

/// Decisions can be added while the engine is still making more.
class JsonExplanation {
public:
  /// `run` must outlive it.
  explicit JsonExplanation(const Run &run);

  void add(StepIndex step, const Blockers *blockers);
  /// Call once, when the run is done.
  void finish(llvm::raw_ostream &stream);

private:
  const Run &run;
  Explainer explainer;
  std::string decisions;
  llvm::raw_string_ostream buffer{decisions};
  llvm::json::OStream json{buffer};
};

/// The fields that say which call a decision is about, and how it went.
void writeDecisionBrief(const Trace &trace, StepIndex step,
                        llvm::json::OStream &json);

} // namespace inlinescope
