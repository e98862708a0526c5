#include "core/browse/Overview.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

struct SortKey {
  size_t calls;
  llvm::StringRef name;
};

bool comesFirst(SortKey a, SortKey b, GroupOrder order) {
  if (order == GroupOrder::MostCalls && a.calls != b.calls)
    return a.calls > b.calls;
  if (order == GroupOrder::FewestCalls && a.calls != b.calls)
    return a.calls < b.calls;
  if (order == GroupOrder::NameReversed)
    std::swap(a, b);
  return a.name.compare_insensitive(b.name) < 0;
}

} // namespace

std::string ReasonGroup::summary() const {
  llvm::StringRef plain = info(reason).summary;
  if (cause.empty())
    return plain.str();
  if (callsWithCause == calls)
    return phrase("{0}: {1}", plain, cause.view());
  return phrase("{0}; for {1:N} of them, {2}", plain, callsWithCause,
                cause.view());
}

std::vector<StepIndex> keptCalls(const Run &run) {
  const Trace &trace = run.trace;
  std::vector<StepIndex> steps;
  auto add = [&](SiteId site) {
    StepIndex last = trace.life(site).lastDecision;
    if (last != none && !trace.gist(last).inlined())
      steps.push_back(last);
  };
  if (run.finished()) {
    llvm::for_each(run.outcome.remaining, add);
    return steps;
  }
  for (SiteId site = 0; site < trace.sites().size(); ++site)
    if (trace.life(site).removed == none)
      add(site);
  return steps;
}

size_t inlinedCount(const Trace &trace) {
  return llvm::count_if(trace.decisionSteps(), [&](StepIndex step) {
    return trace.gist(step).inlined();
  });
}

std::vector<ReasonGroup> groupByReason(const Trace &trace,
                                       llvm::ArrayRef<StepIndex> steps,
                                       StepSearch &search, GroupOrder order,
                                       FunctionNames &names) {
  std::vector<ReasonGroup> groups;
  for (const ReasonInfo &reason : allReasons())
    groups.push_back({reason.reason});
  llvm::DenseMap<std::pair<size_t, const char *>, size_t> calleeIndexes;
  llvm::DenseMap<std::pair<size_t, const char *>, size_t> causeCounts;
  for (StepIndex step : steps) {
    if (!search.matches(step))
      continue;
    Gist decision = trace.gist(step);
    auto reason = static_cast<size_t>(decision.reason);
    ReasonGroup &group = groups[reason];
    auto [entry, added] = calleeIndexes.try_emplace(
        {reason, trace.calleeName(decision.site).view().data()},
        group.callees.size());
    if (added)
      group.callees.push_back({names.callee(trace, decision.site)});
    group.callees[entry->second].steps.push_back(step);
    ++group.calls;
    Name cause = decision.hasFault ? trace.decision(step)->fault.cause : Name();
    if (!cause.empty() &&
        ++causeCounts[{reason, cause.view().data()}] > group.callsWithCause) {
      group.cause = cause;
      ++group.callsWithCause;
    }
  }

  llvm::erase_if(groups, [](const ReasonGroup &group) { return !group.calls; });
  llvm::sort(groups, [&](const ReasonGroup &a, const ReasonGroup &b) {
    return comesFirst({a.calls, info(a.reason).name},
                      {b.calls, info(b.reason).name}, order);
  });
  for (ReasonGroup &group : groups)
    llvm::sort(group.callees, [&](const auto &a, const auto &b) {
      return comesFirst({a.steps.size(), a.name}, {b.steps.size(), b.name},
                        order);
    });
  return groups;
}

std::vector<Growth> largestGrowth(const Trace &trace,
                                  llvm::ArrayRef<uint32_t> ops,
                                  StepSearch &search, size_t limit) {
  std::vector<Growth> grown;
  for (FunctionId id = 0; id < ops.size(); ++id)
    if (ops[id] > trace.function(id).ops && search.matchesFunction(id))
      grown.push_back({id, trace.function(id).ops, ops[id]});
  std::vector<Growth> largest(std::min(limit, grown.size()));
  std::ranges::partial_sort_copy(grown, largest, std::greater(), &Growth::added,
                                 &Growth::added);
  return largest;
}

} // namespace inlinescope
