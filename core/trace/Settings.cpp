#include "core/trace/Settings.h"

#include "core/trace/SiteTable.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

constexpr std::pair<HookAnswer, llvm::StringLiteral> answerNames[] = {
    {HookAnswer::Stock, "stock"},
    {HookAnswer::Allow, "allow"},
    {HookAnswer::Refuse, "refuse"},
    {HookAnswer::MoveOnly, "move-only"}};

/// "region" for the region hook.
llvm::StringRef hookName(Reason hook) {
  return info(hook).name.split('-').first;
}

} // namespace

llvm::StringRef hookAnswerName(HookAnswer answer) {
  return answerNames[static_cast<size_t>(answer)].second;
}

llvm::StringRef HookRule::dialect() const {
  return llvm::StringRef(target).split('.').first;
}

std::string HookRule::str() const {
  return phrase("{0}{1}{2}={3}", target, hook ? ":" : "",
                hook ? hookName(*hook) : "", hookAnswerName(answer));
}

llvm::Expected<HookRule> HookRule::parse(llvm::StringRef text) {
  auto [subject, answerText] = text.rsplit('=');
  auto [target, hookText] = subject.split(':');
  const auto *answer = llvm::find_if(answerNames, [&](const auto &entry) {
    return entry.second == answerText;
  });
  if (target.empty() || answer == std::end(answerNames))
    return userError("'{0}' is not TARGET[:call|:region|:op]="
                     "allow|refuse|move-only|stock",
                     text);
  HookRule rule{target.str(), std::nullopt, answer->first};
  for (Reason hook : {Reason::CallHook, Reason::RegionHook, Reason::OpHook})
    if (hookText == hookName(hook))
      rule.hook = hook;
  if (!rule.hook && subject.contains(':'))
    return userError("'{0}' is no hook; the hooks are call, region and op",
                     hookText);
  return rule;
}

std::string SiteRule::str() const {
  return site + (inlineIt ? "=inline" : "=keep");
}

llvm::Expected<SiteRule> SiteRule::parse(llvm::StringRef text) {
  auto [site, verdict] = text.rsplit('=');
  if (verdict != "inline" && verdict != "keep")
    return userError("'{0}' is not SITE=inline or SITE=keep", text);
  llvm::Expected<SitePath> path = SitePath::parse(site);
  if (!path)
    return path.takeError();
  return SiteRule{path->str(), verdict == "inline"};
}

void Settings::set(SiteRule rule) {
  llvm::erase_if(sites,
                 [&](const SiteRule &old) { return old.site == rule.site; });
  sites.push_back(std::move(rule));
}

void Settings::set(HookRule rule) {
  llvm::erase_if(hooks, [&](const HookRule &old) {
    return old.target == rule.target && old.hook == rule.hook;
  });
  hooks.push_back(std::move(rule));
}

HookAnswer Settings::hookAnswer(Reason hook, llvm::StringRef opName) const {
  HookAnswer answer = HookAnswer::Stock;
  int bestRank = -1;
  for (const HookRule &rule : hooks) {
    bool namesOp = rule.target == opName;
    if ((rule.hook && *rule.hook != hook) ||
        (!namesOp && rule.target != opName.split('.').first))
      continue;
    int rank = (namesOp ? 2 : 0) + (rule.hook ? 1 : 0);
    if (rank > bestRank) {
      bestRank = rank;
      answer = rule.answer;
    }
  }
  return answer;
}

InlinerKind Settings::inlinerFor(bool inputIsLlvmIr) const {
  bool isLlvm = inliner == "auto" ? inputIsLlvmIr : inliner == "llvm";
  return isLlvm ? InlinerKind::Llvm : InlinerKind::Mlir;
}

bool Settings::overridesLegality() const {
  return (multiBlock && clone == "stock") ||
         llvm::any_of(hooks, [](const HookRule &rule) {
           return rule.answer == HookAnswer::Allow ||
                  rule.answer == HookAnswer::MoveOnly;
         });
}

uint32_t Settings::opBudget(uint32_t inputOps) const {
  if (maxOps != 0)
    return maxOps;
  return std::clamp<uint64_t>(uint64_t{inputOps} * 50, 100'000, UINT32_MAX);
}

} // namespace inlinescope
