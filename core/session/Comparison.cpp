#include "core/session/Comparison.h"

#include "core/session/SideBySide.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// A site's decisions, in order.
using Meetings = llvm::SmallVector<StepIndex, 4>;

Meetings meetingsOf(const Trace &trace, SiteId site) {
  Meetings steps;
  if (site != none)
    for (StepIndex step = trace.life(site).lastDecision; step != none;
         step = trace.previousDecision(step))
      steps.push_back(step);
  std::ranges::reverse(steps);
  return steps;
}

bool sameVerdict(const Decision &a, const Decision &b) {
  return a.reason == b.reason && a.fault.op == b.fault.op;
}

void compareSite(const Run &before, SiteId oldSite, const Run &after,
                 SiteId newSite, std::vector<ChangedDecision> &changes) {
  Meetings olds = meetingsOf(before.trace, oldSite);
  Meetings news = meetingsOf(after.trace, newSite);
  if (llvm::equal(olds, news, [&](StepIndex old, StepIndex fresh) {
        Gist a = before.trace.gist(old);
        Gist b = after.trace.gist(fresh);
        return a.reason == b.reason &&
               ((!a.hasFault && !b.hasFault) ||
                sameVerdict(*before.trace.decision(old),
                            *after.trace.decision(fresh)));
      }))
    return;
  // Past its last meeting, a site stands as it was decided then.
  auto standing = [](const Run &run, const Meetings &steps, size_t index) {
    return steps.empty()
               ? nullptr
               : run.trace.decision(steps[std::min(index, steps.size() - 1)]);
  };
  const Decision *previousOld = nullptr;
  const Decision *previousNew = nullptr;
  for (size_t i = 0; i < std::max(olds.size(), news.size()); ++i) {
    ChangedDecision change{i < olds.size() ? olds[i] : none,
                           i < news.size() ? news[i] : none};
    if ((change.before == none && !before.finished()) ||
        (change.after == none && !after.finished()))
      return;
    const Decision *old = standing(before, olds, i);
    const Decision *fresh = standing(after, news, i);
    auto repeats = [](const Decision *now, const Decision *earlier) {
      return now == earlier || (now && earlier && sameVerdict(*now, *earlier));
    };
    if (!repeats(old, fresh) &&
        !(repeats(old, previousOld) && repeats(fresh, previousNew)))
      changes.push_back(change);
    previousOld = old;
    previousNew = fresh;
  }
}

std::vector<ChangedFunction> compareSizes(const Trace &before,
                                          const Trace &after) {
  std::vector<ChangedFunction> functions;
  llvm::DenseMap<const char *, size_t> indexes;
  auto collect = [&](const Trace &trace, uint32_t ChangedFunction::*size) {
    for (auto [function, ops] :
         llvm::zip(trace.outline().functions, trace.functionOpsAfter())) {
      auto [index, isNew] = indexes.try_emplace(function.siteName.view().data(),
                                                functions.size());
      if (isNew)
        functions.push_back({function.name});
      functions[index->second].*size = ops;
    }
  };
  collect(before, &ChangedFunction::opsBefore);
  collect(after, &ChangedFunction::opsAfter);

  auto change = [](const ChangedFunction &function) {
    return std::abs(int64_t{function.opsAfter} - function.opsBefore);
  };
  std::erase_if(functions, [&](const auto &each) { return change(each) == 0; });
  llvm::sort(functions, [&](const auto &a, const auto &b) {
    return std::pair(-change(a), a.name.view()) <
           std::pair(-change(b), b.name.view());
  });
  return functions;
}

} // namespace

Comparison compare(const Run &before, const Run &after) {
  if (useDifferentInliners(before, after))
    return {.changedSteps = std::vector<bool>(after.trace.size())};
  const SiteTable &olds = before.trace.sites();
  const SiteTable &news = after.trace.sites();
  Comparison result;
  // The input's sites, and those of a shared past, have the same numbers.
  SiteId alike = 0;
  for (; alike < std::min(olds.size(), news.size()) &&
         olds.key(alike) == news.key(alike);
       ++alike)
    compareSite(before, alike, after, alike, result.decisions);

  llvm::DenseMap<SiteKey, SiteId> unmatched(olds.size() - alike);
  for (SiteId id = alike; id < olds.size(); ++id)
    unmatched[olds.key(id)] = id;
  for (SiteId id = alike; id < news.size(); ++id) {
    compareSite(before, unmatched.lookup_or(news.key(id), none), after, id,
                result.decisions);
    unmatched.erase(news.key(id));
  }
  for (auto [key, id] : unmatched)
    compareSite(before, id, after, none, result.decisions);
  llvm::sort(result.decisions, [](const auto &a, const auto &b) {
    return std::tuple(std::min(a.before, a.after), a.after, a.before) <
           std::tuple(std::min(b.before, b.after), b.after, b.before);
  });

  result.changedSteps.resize(after.trace.size());
  for (const ChangedDecision &change : result.decisions)
    if (change.after != none)
      result.changedSteps[change.after] = true;
  if (before.done() && after.done())
    result.functions = compareSizes(before.trace, after.trace);
  return result;
}

} // namespace inlinescope
