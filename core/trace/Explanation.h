// Puts a decision into words, for the window and the commands alike.

#pragma once

#include "core/trace/IrText.h"
#include "core/trace/Trace.h"

namespace inlinescope {

enum class CheckState : uint8_t {
  Passed,
  Failed,
  /// The inliner stopped earlier, and nobody has asked what this would say.
  NotReached,
  /// Not reached either, but asked afterwards.
  WouldPass,
  WouldFail
};

/// As in JSON: "not-reached".
llvm::StringRef checkStateName(CheckState state);

struct Check {
  /// `info(check).check` is its label.
  Reason check;
  CheckState state;
  /// The numbers, or what the hook was told. May be empty.
  std::string detail;
  /// For a hook, the dialect or dialects that answered.
  std::string dialect;
  /// Where a switch reversed the answer, what the stock inliner does, as in
  /// "refuses acc.serial".
  std::string stockAnswer;
  /// The switch let through what the stock inliner holds illegal.
  bool unsafe = false;
  /// Its noes: the observed one first if it failed, and any further ones.
  std::vector<Objection> objections;
};

class Explainer {
public:
  /// Both must outlive the explainer; `settings` are those of the trace's run.
  Explainer(const Trace &trace, const Settings &settings);

  /// One plain sentence for a step of any kind. It names no function, so the
  /// caller can show names in its own way.
  std::string sentence(StepIndex step) const;

  /// Every check in the inliner's order; none for a call that is never
  /// considered, and for LLVM the advice and its outcome. `blockers` tell what
  /// the checks not reached would say.
  std::vector<Check> checks(const Decision &decision,
                            const Blockers *blockers = nullptr) const;

  /// The profitability callback's answer, site rules included.
  bool isProfitable(const Decision &decision) const;
  /// Whether a switch made a check that was reached answer unlike stock.
  bool isSwitched(const Decision &decision) const;

private:
  std::string costDetail(const Decision &decision) const;
  std::string stockProfitability(const Decision &decision) const;
  CheckState stateOf(const Check &check, const Decision &decision,
                     const Blockers *blockers) const;

  const Trace &trace;
  const Settings &settings;
  SiteRules siteRules;
};

/// One plain sentence each.
std::string describe(const Objection &objection);
std::string describe(const Hazard &hazard);

/// What the run's sizes count: "op" or "instruction".
llvm::StringRef sizeUnit(const Outline &outline);

/// As in JSON: "allocation-in-loop".
llvm::StringRef hazardName(HazardKind kind);

} // namespace inlinescope
