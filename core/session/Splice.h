// Puts a what-if together from the turns of other runs: those of a similar run
// of the whole module wherever they still hold, and those of slices elsewhere.
// So every step is one that the real inliner took, on the same IR.

#pragma once

#include "core/session/Donor.h"
#include "core/session/SlicePlan.h"

#include <list>
#include <variant>

namespace inlinescope {

/// Whether a run with `settings` can be spliced from `base`.
bool canSplice(const Run &base, const Settings &settings);

/// It needs no engine, and any one thread at a time may use it.
class Splice {
public:
  /// The slices together are to take no more than `mostWork`.
  Splice(RunRef base, Settings settings, uint64_t mostWork);
  Splice(const Splice &) = delete;

  struct GaveUp {};
  /// Adds all the steps that it can. Returns the slice whose run it needs to go
  /// on, or else how the what-if ends.
  std::variant<Slice, Outcome, GaveUp> advance();
  /// `run` is of that slice, with the what-if's settings, and has finished.
  void offer(RunRef run);

  /// Each step is final, even if it gives up.
  const Trace &trace() const { return whatIf; }

private:
  enum class Taking : uint8_t { Taken, NeedsSlice, Impossible };

  Taking takeTurn();
  /// The slice's number for the next turn, or `none`.
  TurnId turnIn(const Donor &slice) const;
  Taking take(Donor &donor, TurnId turn);
  std::optional<Slice> planSlice();
  void includeLaterMisfits();
  llvm::Error eraseDoomed();
  std::optional<std::vector<SiteId>> remainingSites();

  RunRef baseRun;
  Settings settings;
  uint64_t workLeft;
  Trace whatIf;
  TurnId nextTurn = 0;
  Ledger present;
  llvm::DenseMap<SiteKey, SiteId> sites;
  Donor base;
  /// Newest first.
  std::list<Donor> slices;
  SlicePlan plan;
  Slice latestSlice;
};

} // namespace inlinescope
