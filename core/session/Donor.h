// A finished run, of the module or of a slice, whose turns a what-if may take
// over. It may where the inliner would meet just what it met then.

#pragma once

#include "core/session/Ledger.h"
#include "core/session/SharedPast.h"

#include "llvm/ADT/DenseMap.h"

namespace inlinescope {

/// Why a turn cannot be taken over.
struct Misfit {
  /// Where it is a matter of use counts: the function, and whether the what-if
  /// has it at its last use, or dead.
  FunctionId miscounted = none;
  bool erasable = false;
  /// A function that a slice called, and had no body of.
  FunctionId lacking = none;
};

class Donor {
public:
  /// `whole` is the module's outline, and `settings` are the what-if's. Both
  /// must outlive this.
  Donor(RunRef run, const Outline &whole, const Settings &settings);

  const Run &run() const { return *recorded; }
  /// The module's number for one of the run's functions, and the reverse.
  FunctionId inModule(FunctionId id) const {
    return id == none ? none : moduleIds[id];
  }
  FunctionId inRun(FunctionId id) const { return runIds[id]; }
  /// As of the latest turn asked about; by the run's numbers.
  Ledger &ledger() { return past; }

  /// `present` is the what-if's ledger, in which the turn's members must stand
  /// as they did in this run. Ask about turns in order.
  std::optional<Misfit> check(TurnId turn, const Ledger &present);

  /// Appends a turn that has just passed `check`, with the what-if's numbers
  /// and counts. `sites` holds its sites by key, and gains the new ones.
  llvm::Error give(TurnId turn, const Ledger &present, Trace &whatIf,
                   llvm::DenseMap<SiteKey, SiteId> &sites);

private:
  std::optional<Misfit> checkDecision(StepIndex step,
                                      const Ledger &present) const;
  /// Whether the what-if has `count` uses of the function, within a turn.
  bool hasUses(FunctionId id, int32_t count, const Ledger &present) const;
  void countUses(StepIndex step);
  CostFacts factsFor(StepIndex step, const Ledger &present) const;

  RunRef recorded;
  const Trace &trace;
  const Outline &whole;
  SettingsChange change;
  std::vector<FunctionId> moduleIds;
  std::vector<FunctionId> runIds;
  Ledger past;
  /// What the turn in question has done to the counts so far.
  llvm::SmallDenseMap<FunctionId, int32_t, 16> usesInTurn;
  /// The sites that each step removed, as lists through `nextRemoved`.
  std::vector<SiteId> firstRemoved;
  std::vector<SiteId> nextRemoved;
};

} // namespace inlinescope
