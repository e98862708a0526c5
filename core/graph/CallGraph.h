// Who calls whom in a run, and what has become of those calls at any step.

#pragma once

#include "core/trace/Trace.h"

#include "llvm/ADT/DenseMap.h"

namespace inlinescope {

using EdgeId = uint32_t;

/// All the calls that there ever are from one function to another.
struct CallEdge {
  FunctionId caller;
  FunctionId callee;
  /// False where only inlining or a pass made such calls.
  bool inInput;
  std::vector<SiteId> sites;
};

/// An edge's calls after some step.
struct EdgeState {
  /// There, and not yet met by the inliner.
  uint32_t waiting = 0;
  uint32_t inlined = 0;
  /// There, and refused or never considered.
  uint32_t kept = 0;
  /// The same by reason, in the order in which they were met.
  llvm::SmallVector<std::pair<Reason, uint32_t>, 2> keptFor;
  /// The latest decision so far, and the first one still to come.
  StepIndex latest = none;
  StepIndex next = none;
  /// A decision of the edge, at any step, is marked in `changed`.
  bool changed = false;

  uint32_t calls() const { return waiting + inlined + kept; }
  /// What an edge with a decision is drawn as: a call that stays comes first.
  Reason outcome() const {
    return keptFor.empty() ? Reason::Inlined : keptFor.front().first;
  }
};

/// The caller and callee of a step; `none` for what it lacks.
std::pair<FunctionId, FunctionId> callAt(const Trace &trace, StepIndex step);

/// Whether a function that now has `ops` was erased, or lost its body to a
/// move.
inline bool isGone(const Function &function, uint32_t ops) {
  return ops == 0 && function.ops != 0;
}
/// "3 ops", "declaration" or "gone"
std::string sizeLabel(const Trace &trace, FunctionId function, uint32_t ops);

/// Whether both traces have each of `functions`, under the same number.
bool numberAlike(const Trace &a, const Trace &b,
                 llvm::ArrayRef<FunctionId> functions);

class CallGraph {
public:
  /// Takes in the functions that are new, and the sites and steps too unless
  /// there are more than `mostSteps`. It must always be given the same run's
  /// trace, which has begun.
  void update(const Trace &trace, StepIndex mostSteps = none);
  /// How many steps it has taken in.
  StepIndex steps() const { return stepsSeen; }

  size_t functionCount() const { return outgoing.size(); }
  const CallEdge &edge(EdgeId id) const { return edges[id]; }
  /// In the order in which their first calls appear.
  llvm::ArrayRef<EdgeId> edgesFrom(FunctionId id) const { return outgoing[id]; }
  llvm::ArrayRef<EdgeId> edgesTo(FunctionId id) const { return incoming[id]; }
  /// The SCCs of several functions that the inliner has entered.
  const std::vector<std::vector<FunctionId>> &cycles() const { return sccs; }

  /// `changed` is by step, and may be shorter than the trace.
  EdgeState stateAfter(const Trace &trace, EdgeId id, StepIndex step,
                       const std::vector<bool> &changed) const;

  /// One function's size, without the pass over the steps that
  /// `Trace::functionOpsAfter` makes.
  uint32_t opsAfter(const Trace &trace, FunctionId id, StepIndex step) const;

private:
  /// By function: its own steps, and the one that moved its body away.
  std::vector<std::vector<StepIndex>> sizedAt;
  std::vector<CallEdge> edges;
  llvm::DenseMap<std::pair<FunctionId, FunctionId>, EdgeId> edgeIds;
  std::vector<std::vector<EdgeId>> outgoing;
  std::vector<std::vector<EdgeId>> incoming;
  std::vector<std::vector<FunctionId>> sccs;
  SiteId sitesSeen = 0;
  StepIndex stepsSeen = 0;
};

} // namespace inlinescope
