#include "core/graph/CallGraph.h"

#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

namespace inlinescope {

std::pair<FunctionId, FunctionId> callAt(const Trace &trace, StepIndex step) {
  if (step >= trace.size())
    return {none, none};
  const Decision *decision = trace.decision(step);
  return {trace.step(step).function,
          decision ? trace.sites()[decision->site].callee : none};
}

std::string sizeLabel(const Trace &trace, FunctionId id, uint32_t ops) {
  const Function &function = trace.function(id);
  if (!function.hasBody)
    return "declaration";
  return isGone(function, ops) ? "gone"
                               : counted(ops, sizeUnit(trace.outline()));
}

bool numberAlike(const Trace &a, const Trace &b,
                 llvm::ArrayRef<FunctionId> functions) {
  size_t shared =
      std::min(a.outline().functions.size(), b.outline().functions.size());
  return std::ranges::all_of(functions, [&](FunctionId id) {
    return id < shared && a.function(id).siteName == b.function(id).siteName;
  });
}

static void countKept(EdgeState &state, Reason reason) {
  ++state.kept;
  for (auto &[known, count] : state.keptFor)
    if (known == reason) {
      ++count;
      return;
    }
  state.keptFor.emplace_back(reason, 1);
}

void CallGraph::update(const Trace &trace, StepIndex mostSteps) {
  outgoing.resize(trace.outline().functions.size());
  incoming.resize(outgoing.size());
  sizedAt.resize(outgoing.size());
  if (trace.size() - stepsSeen > mostSteps)
    return;
  for (; sitesSeen < trace.sites().size(); ++sitesSeen) {
    const Site &site = trace.sites()[sitesSeen];
    if (site.caller == none || site.callee == none)
      continue;
    auto [entry, added] =
        edgeIds.try_emplace({site.caller, site.callee}, edges.size());
    if (added) {
      edges.push_back(
          {site.caller, site.callee, trace.life(sitesSeen).born == none});
      outgoing[site.caller].push_back(entry->second);
      incoming[site.callee].push_back(entry->second);
    }
    edges[entry->second].sites.push_back(sitesSeen);
  }
  for (; stepsSeen < trace.size(); ++stepsSeen) {
    const Step &step = trace.step(stepsSeen);
    if (step.kind == StepKind::Scc && trace.members(stepsSeen).size() > 1)
      sccs.push_back(trace.members(stepsSeen));
    for (FunctionId id : {step.function, trace.movedCallee(stepsSeen)})
      if (id != none)
        sizedAt[id].push_back(stepsSeen);
  }
}

uint32_t CallGraph::opsAfter(const Trace &trace, FunctionId id,
                             StepIndex step) const {
  auto later = std::ranges::upper_bound(sizedAt[id], step);
  if (later == sizedAt[id].begin())
    return trace.function(id).ops;
  const Step &latest = trace.step(later[-1]);
  return latest.function == id ? latest.functionOps : 0;
}

EdgeState CallGraph::stateAfter(const Trace &trace, EdgeId id, StepIndex step,
                                const std::vector<bool> &changed) const {
  EdgeState state;
  for (SiteId site : edges[id].sites) {
    const SiteLife &life = trace.life(site);
    StepIndex latest = none;
    for (StepIndex index = life.lastDecision; index != none;
         index = trace.previousDecision(index)) {
      state.changed |= index < changed.size() && changed[index];
      if (index > step)
        state.next = std::min(state.next, index);
      else if (latest == none)
        latest = index;
    }
    if (latest != none && (state.latest == none || latest > state.latest))
      state.latest = latest;
    if (latest != none && trace.gist(latest).inlined())
      ++state.inlined;
    else if (life.existsAfter(step) && latest == none)
      ++state.waiting;
    else if (life.existsAfter(step))
      countKept(state, trace.gist(latest).reason);
  }
  return state;
}

} // namespace inlinescope
