// What the inliner did, one small record at a time.

#pragma once

#include "core/trace/Advice.h"
#include "core/trace/Outline.h"

#include <algorithm>
#include <optional>

namespace inlinescope {

enum class StepKind : uint8_t {
  /// The inliner enters a strongly connected component of the call graph.
  Scc,
  Round,
  Simplify,
  Decision,
  Erase,
  Last = Erase
};

struct Step {
  StepKind kind = StepKind::Scc;
  /// The function simplified or erased, the caller of a decision, or the first
  /// member of the SCC.
  FunctionId function = none;
  /// From 1; 0 outside any round.
  uint32_t round = 0;
  /// The sizes once the step is done.
  uint32_t functionOps = 0;
  uint32_t moduleOps = 0;
  /// How the step changed `functionOps`.
  int32_t opsAdded = 0;
  /// The step reports what LLVM's passes over several functions have already
  /// done, so the IR before it cannot be shown.
  bool afterTheFact = false;
  /// In MLIR, the function's body then has more than one block.
  bool severalBlocks = false;

  bool operator==(const Step &) const = default;
  INLINESCOPE_FIELDS(kind, function, round, functionOps, moduleOps, opsAdded,
                     afterTheFact, severalBlocks)
};

/// The work of executing a step, in about the time that it takes to visit one
/// op. It only ever chooses between routes that give the same result.
inline uint32_t workOf(const Step &step) {
  if (step.kind == StepKind::Simplify)
    return 8 + step.functionOps;
  return 1 + 2 * std::max(step.opsAdded, 0);
}

/// A change in the inliner's count of a private function's uses.
struct UseChange {
  FunctionId function = none;
  int32_t change = 0;

  INLINESCOPE_FIELDS(function, change)
};

/// What one of the engine's own profitability models said.
struct ModelAnswer {
  bool profitable = false;
  Name arithmetic;

  bool operator==(const ModelAnswer &) const = default;
  INLINESCOPE_FIELDS(profitable, arithmetic)
};

/// What a profitability model may look at, as it was at the decision.
struct CostFacts {
  uint32_t calleeOps = 0;
  uint32_t callerOps = 0;
  uint32_t moduleOps = 0;
  uint32_t inputOps = 0;
  /// The loop ops around the call.
  uint32_t loopDepth = 0;
  uint32_t constantArguments = 0;
  /// Only where such a model is chosen, and the inliner asked it.
  std::optional<ModelAnswer> ownModel;

  bool operator==(const CostFacts &) const = default;
  INLINESCOPE_FIELDS(calleeOps, callerOps, moduleOps, inputOps, loopDepth,
                     constantArguments, ownModel)
};

/// One check's no.
struct Objection {
  Reason check = Reason::Unexplained;
  /// The op at fault, where there is one.
  Name op;
  SourceLocation location;
  /// For a hook, the dialect that was asked.
  Name dialect;
  DialectSupport support = DialectSupport::Interface;
  /// A hook rule gave the answer, not the dialect.
  bool byRule = false;
  /// What lies behind the no, as a clause: "the callee is variadic". Empty
  /// where that could not be checked.
  Name cause;
  /// The op in the callee that `cause` speaks of, where it is not `op`.
  Name causeOp;
  SourceLocation causeLocation;

  bool operator==(const Objection &) const = default;
  INLINESCOPE_FIELDS(check, op, location, dialect, support, byRule, cause,
                     causeOp, causeLocation)
};

/// A check whose stock answer a switch reversed.
struct Override {
  Reason check = Reason::Unexplained;
  Name op;
  /// The answer that the inliner got; the stock answer is the opposite.
  bool allowed = false;

  bool operator==(const Override &) const = default;
  INLINESCOPE_FIELDS(check, op, allowed)
};

/// An inlining that verifies, and can still break the program.
enum class HazardKind : uint8_t {
  AllocationInLoop,
  SharedByValCopy,
  MustTailMoved,
  Last = MustTailMoved
};

struct Hazard {
  HazardKind kind = HazardKind::AllocationInLoop;
  Name op;
  SourceLocation location;

  bool operator==(const Hazard &) const = default;
  INLINESCOPE_FIELDS(kind, op, location)
};

/// Holds what was observed and nothing that settings alone determine, so that
/// two runs share their decisions for as long as they agree.
struct Decision {
  SiteId site = none;
  Reason reason = Reason::Unexplained;
  /// False where the callee's body is, or would be, moved.
  bool wouldBeCloned = true;
  /// The body went into an `scf.execute_region`.
  bool wrapped = false;
  CostFacts cost;
  /// The dialects that answered the call, region and op hooks.
  Name callDialect;
  Name regionDialect;
  std::vector<Name> opDialects;
  /// For a refusal, what the inliner stopped at.
  Objection fault;
  std::vector<Override> overrides;
  std::vector<Hazard> hazards;
  /// For each call that LLVM considered.
  std::optional<Advice> advice;

  bool inlined() const { return isInlining(reason); }
  /// Whether the inliner got as far as `check`.
  bool reached(Reason check) const {
    return reason >= check && reason != Reason::Unexplained;
  }

  bool operator==(const Decision &) const = default;
  INLINESCOPE_FIELDS(site, reason, wouldBeCloned, wrapped, cost, callDialect,
                     regionDialect, opDialects, fault, overrides, hazards,
                     advice)
};

/// A step as the engine sends it.
struct StepRecord {
  Step step;
  std::optional<Decision> decision;
  /// The members, for `StepKind::Scc`.
  std::vector<FunctionId> members;
  /// Each numbered on from those known so far. Only LLVM adds functions.
  std::vector<Function> newFunctions;
  std::vector<Site> newSites;
  /// The calls that the step removed, the inlined one included.
  std::vector<SiteId> removedSites;
  std::vector<UseChange> useChanges;
  /// The members that the inliner finds dead once this step, the last
  /// simplification of a round, is done.
  std::vector<FunctionId> unused;
  /// From this step on, counts of ops or uses may be off: a dialect put ops
  /// where the running count does not look, or the engine lost track of the
  /// inliner. `none` in the usual case.
  StepIndex countsInexactFrom = none;

  INLINESCOPE_FIELDS(step, decision, members, newFunctions, newSites,
                     removedSites, useChanges, unused, countsInexactFrom)
};

} // namespace inlinescope
