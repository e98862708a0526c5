// Findings about a run as a whole.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// "; the nearest is main#2" for a name that is no site's, or nothing.
std::string nearestSite(const Trace &trace, llvm::StringRef name);

/// One sentence for each `--site` or `--hook` rule that matches nothing, with
/// the nearest name. Site rules are judged only in a run that finished.
std::vector<std::string> unmatchedRules(const Run &run);

/// Whether FIR refused calls for want of `--inline-all`, which is then the
/// switch to offer.
bool wantsInlineAll(const Run &run);

/// What the user should know before trusting the run: unmatched rules, unknown
/// dialects, unsafe switches and the engine's warnings.
std::vector<std::string> notices(const Run &run);

struct GrowthSource {
  FunctionId callee = none;
  uint32_t copies = 0;
  int64_t opsAdded = 0;
  /// The callee's SCC, where that is a cycle of several functions.
  std::vector<FunctionId> cycle;
};

/// The callees whose copies added the most ops, largest first.
std::vector<GrowthSource> growthSources(const Trace &trace, size_t limit);

/// For a run that failed at an inlining, the rule that keeps that call.
std::optional<SiteRule> ruleAvoidingCulprit(const Run &run);

/// For a run that stopped at a budget, its settings with that budget doubled.
Settings withRaisedBudget(const Run &run);

} // namespace inlinescope
