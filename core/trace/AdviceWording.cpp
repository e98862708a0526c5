#include "core/trace/AdviceWording.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

struct Wording {
  StringRef name;
  StringRef words;
};

constexpr Wording advisers[] = {
    {"default", "LLVM's advisor"},
    {"always-inline-pass", "The always-inline pass"},
    {"mandatory", "LLVM's inliner of mandatory calls"},
    {"always", "The 'always' advisor"},
    {"never", "The 'never' advisor"},
    {"replay", "The replay advisor"},
    {"release", "LLVM's trained advisor"},
    {"site-rule", "A --site rule"}};

constexpr Wording outcomes[] = {
    {"unattempted", "not attempted"},
    {"inlined", "inlined"},
    {"inlined-callee-deleted", "inlined, and the callee deleted"},
    {"unsuccessful", "unsuccessful"}};

/// The grounds of the default advisor's verdict.
std::string stockGrounds(const Advice &advice) {
  if (!advice.cost)
    return phrase("{0} ({1})",
                  advice.stock == Reason::NeverInline ? "never" : "always",
                  advice.words.view());
  return phrase(
      "cost {0} {1} threshold {2}{3}", advice.cost->cost,
      advice.cost->cost < advice.cost->threshold ? "<" : ">=",
      advice.cost->threshold,
      advice.stock == Reason::Deferred
          ? ", but deferred so that the caller stays cheap enough to inline"
          : "");
}

bool followsStock(const Advice &advice) {
  return advice.adviser <= Adviser::Mandatory;
}

} // namespace

StringRef adviserName(Adviser adviser) {
  return advisers[static_cast<size_t>(adviser)].name;
}

StringRef outcomeName(AdviceOutcome outcome) {
  return outcomes[static_cast<size_t>(outcome)].name;
}

std::string adviceSentence(const Advice &advice) {
  return phrase("{0} says {1}{2}{3}.",
                advisers[static_cast<size_t>(advice.adviser)].words,
                advice.recommended ? "yes" : "no",
                followsStock(advice)  ? ": "
                : advice.isSwitched() ? ", unlike LLVM's own advisor: "
                                      : ", as does LLVM's own advisor: ",
                stockGrounds(advice));
}

std::vector<Check> adviceChecks(const Advice &advice) {
  Check given{Reason::TooCostly,
              advice.recommended ? CheckState::Passed : CheckState::Failed,
              advice.isSwitched() ? "" : stockGrounds(advice),
              adviserName(advice.adviser).str()};
  if (advice.isSwitched())
    given.stockAnswer =
        phrase("{0}: {1}", advice.recommended ? "refuses" : "accepts",
               stockGrounds(advice));
  given.unsafe = advice.isUnsafe();

  Check outcome{Reason::Failed, CheckState::Passed,
                outcomes[static_cast<size_t>(advice.outcome)].words.str()};
  if (advice.outcome == AdviceOutcome::Unattempted)
    outcome.state = CheckState::NotReached;
  if (advice.outcome == AdviceOutcome::Unsuccessful) {
    outcome.state = CheckState::Failed;
    outcome.detail += ": " + advice.failure.str();
  }
  return {std::move(given), std::move(outcome)};
}

std::vector<AccountLine> costAccount(const Decision &decision) {
  std::vector<AccountLine> lines;
  if (!decision.advice)
    return lines;
  const Advice &advice = *decision.advice;
  if (const std::optional<AdviceCost> &cost = advice.cost) {
    if (cost->stoppedEarly)
      lines.push_back({"analysis", "stopped once the cost passed the "
                                   "threshold, with its bonuses"});
    lines.push_back({"base threshold", std::to_string(cost->baseThreshold)});
    lines.push_back({"call overhead", std::to_string(-cost->callOverhead)});
    if (cost->lastCallBonus != 0)
      lines.push_back(
          {"last-call bonus", std::to_string(-cost->lastCallBonus)});
    if (decision.cost.constantArguments != 0)
      lines.push_back(
          {"constant args", phrase("{0}, as InlineScope counts them",
                                   decision.cost.constantArguments)});
  }
  if (!advice.attributes.empty())
    lines.push_back(
        {"attributes",
         llvm::join(llvm::map_range(advice.attributes,
                                    [](Name name) { return name.view(); }),
                    ", ")});
  return lines;
}

} // namespace inlinescope
