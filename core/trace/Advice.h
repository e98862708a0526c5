// What LLVM's InlineAdvisor recommended for a call, and what came of it.

#pragma once

#include "core/trace/Fields.h"
#include "core/trace/Name.h"
#include "core/trace/Reason.h"

#include <vector>

namespace inlinescope {

/// Who had the last word.
enum class Adviser : uint8_t {
  Default,
  /// The `always-inline` pass, which asks no advisor.
  AlwaysInlinePass,
  /// An inliner that takes only mandatory calls.
  Mandatory,
  Always,
  Never,
  Replay,
  Release,
  SiteRule,
  Last = SiteRule
};

enum class AdviceOutcome : uint8_t {
  Unattempted,
  Inlined,
  InlinedAndCalleeDeleted,
  Unsuccessful,
  Last = Unsuccessful
};

/// LLVM's own numbers, as they were at the decision.
struct AdviceCost {
  int32_t cost = 0;
  int32_t threshold = 0;
  /// `InlineParams::DefaultThreshold`.
  int32_t baseThreshold = 0;
  /// Both are already taken off `cost`.
  int32_t lastCallBonus = 0;
  int32_t callOverhead = 0;
  /// The numbers are those at which the analysis gave up, since a full one
  /// would have come to another verdict.
  bool stoppedEarly = false;

  bool operator==(const AdviceCost &) const = default;
  INLINESCOPE_FIELDS(cost, threshold, baseThreshold, lastCallBonus,
                     callOverhead, stoppedEarly)
};

struct Advice {
  Adviser adviser = Adviser::Default;
  bool recommended = false;
  /// What the default advisor says: `Inlined`, `AlwaysInline`, `NeverInline`,
  /// `TooCostly` or `Deferred`.
  Reason stock = Reason::Unexplained;
  /// LLVM's words for an always or a never.
  Name words;
  std::optional<AdviceCost> cost;
  /// Those that bear on inlining, as in "callee inlinehint".
  std::vector<Name> attributes;
  AdviceOutcome outcome = AdviceOutcome::Unattempted;
  /// LLVM's words for `Unsuccessful`.
  Name failure;
  /// The call as remarks name it: "sum:1:3 @ main:3:9". Empty without debug
  /// info.
  Name remarkSite;

  bool isSwitched() const { return recommended != isInlining(stock); }
  /// A switch forced what LLVM forbids.
  bool isUnsafe() const { return recommended && stock == Reason::NeverInline; }

  bool operator==(const Advice &) const = default;
  INLINESCOPE_FIELDS(adviser, recommended, stock, words, cost, attributes,
                     outcome, failure, remarkSite)
};

} // namespace inlinescope
