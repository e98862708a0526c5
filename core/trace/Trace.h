// The steps of one run so far, with the indexes that readers need.

#pragma once

#include "core/trace/Outcome.h"
#include "core/trace/SiteTable.h"
#include "core/trace/Turns.h"

namespace inlinescope {

/// The steps between which a call op exists. It is in the IR after step `s` if
/// `existsAfter(s)`.
struct SiteLife {
  /// `none` for a call of the input.
  StepIndex born = none;
  /// `none` while it is still there.
  StepIndex removed = none;
  /// The site's latest decision, or `none`.
  StepIndex lastDecision = none;

  bool existsAfter(StepIndex step) const {
    return (born == none || born <= step) && step < removed;
  }
};

/// What passes over a whole run need of a step. Reading each `Decision` for it
/// would miss the cache, and take longer than a frame may.
struct Gist {
  /// `none` unless the step is a decision.
  SiteId site = none;
  FunctionId callee = none;
  Reason reason = Reason::Unexplained;
  /// The decision's `fault` names an op, a dialect or a cause.
  bool hasFault = false;
  /// It inlined the callee by moving its body.
  bool moved = false;

  bool inlined() const { return isInlining(reason); }
};

/// Copies share nearly all their memory.
class Trace {
public:
  /// An empty trace of an empty module.
  Trace();

  /// Both check that a record refers only to what exists, since an engine may
  /// be anybody's, and may be about to crash.
  llvm::Error begin(Outline outline);
  llvm::Error append(StepRecord &&record);

  /// A copy of the first `steps` steps.
  Trace prefix(StepIndex steps) const;

  /// Whether the outline has arrived.
  bool begun() const { return hasOutline; }
  /// Its functions can grow in number while steps are appended.
  const Outline &outline() const { return *sharedOutline; }
  bool isLlvm() const { return outline().inliner == InlinerKind::Llvm; }
  const Function &function(FunctionId id) const {
    return outline().functions[id];
  }

  StepIndex size() const { return static_cast<StepIndex>(entries.size()); }
  const Step &step(StepIndex index) const { return entries[index].step; }
  /// Null unless the step is a decision.
  const Decision *decision(StepIndex index) const {
    return gist(index).site == none ? nullptr
                                    : &decisions[entries[index].detail];
  }
  /// Empty past the last step.
  Gist gist(StepIndex index) const {
    return index < size() ? entries[index].gist : Gist();
  }
  /// The steps that are decisions, in order.
  llvm::ArrayRef<StepIndex> decisionSteps() const { return decisionIndexes; }
  /// The site's decision before the one at `index`, or `none`.
  StepIndex previousDecision(StepIndex index) const {
    return entries[index].previousDecision;
  }
  /// The functions of the SCC that an `Scc` step enters.
  llvm::ArrayRef<FunctionId> members(StepIndex index) const;
  const Turns &turns() const { return turnIndex; }
  auto useChanges(StepIndex index) const {
    return changes.range(index == 0 ? 0 : entries[index - 1].changesSoFar,
                         entries[index].changesSoFar);
  }
  /// The sum of `workOf` the steps from `from` up to `to`.
  uint64_t work(StepIndex from, StepIndex to) const;
  /// Whether the step is a simplification, an inlining or an erasure.
  bool changesIr(StepIndex index) const;
  /// The function whose body the step moved away, or `none`.
  FunctionId movedCallee(StepIndex index) const;

  const SiteTable &sites() const { return siteTable; }
  const SiteLife &life(SiteId id) const { return lives[id]; }
  /// How many sites the input and the steps before `index` made.
  SiteId sitesBefore(StepIndex index) const;
  bool wasInlined(SiteId id) const;
  /// The callee's name, or else the symbol that the call names; empty for an
  /// indirect call.
  Name calleeName(SiteId id) const;
  /// The site with this key, or `none`.
  SiteId findSite(SiteKey key) const;

  /// Each function's size after `index`, or after the last step; 0 once it is
  /// moved or erased.
  std::vector<uint32_t> functionOpsAfter(StepIndex index = none) const;
  /// The module's size after the last step.
  uint32_t moduleOps() const;

private:
  struct Entry {
    Step step;
    /// Indexes `decisions`, or the turns.
    uint32_t detail = none;
    StepIndex previousDecision = none;
    Gist gist;
    uint32_t changesSoFar = 0;
    uint32_t workSoFar = 0;
  };

  static bool isValid(const Site &site, size_t functions, size_t sites);
  bool isValid(const StepRecord &record) const;

  bool hasOutline = false;
  std::shared_ptr<const Outline> sharedOutline;
  /// The outline before each step that added functions.
  std::vector<std::pair<StepIndex, std::shared_ptr<const Outline>>>
      formerOutlines;
  SiteTable siteTable;
  std::vector<SiteLife> lives;
  ChunkedList<Entry> entries;
  ChunkedList<Decision> decisions;
  std::vector<StepIndex> decisionIndexes;
  ChunkedList<UseChange> changes;
  Turns turnIndex;
};

} // namespace inlinescope
