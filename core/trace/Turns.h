// A run's steps by SCC. The inliner gives each SCC one turn, callees first, and
// then erases the functions that it has doomed on the way.

#pragma once

#include "core/trace/ChunkedList.h"
#include "core/trace/Step.h"

#include "llvm/ADT/ArrayRef.h"

namespace inlinescope {

using TurnId = uint32_t;

struct FunctionLife {
  /// Its first turn; `none` while that is still to come.
  TurnId turn = none;
  /// The step that moved its body away, or after which it was found unused.
  StepIndex doomed = none;
  /// The step at which it, or a callee that it moved, was doomed out of turn:
  /// within a cycle, or before its own turn. MLIR's inliner then revisits
  /// functions, in an order that depends on the whole module.
  StepIndex irregular = none;
};

class Turns {
public:
  void setFunctionCount(size_t count) { lives.resize(count); }
  /// `moved` is the callee whose body the step moved, or `none`.
  void note(const StepRecord &record, StepIndex index, FunctionId moved);
  /// As they were after `steps` steps.
  Turns prefix(StepIndex steps) const;

  TurnId size() const { return turns.size(); }
  /// The turn's `Scc` step, and the step after its last so far.
  StepIndex begin(TurnId turn) const { return turns[turn].begin; }
  StepIndex end(TurnId turn) const {
    return turn + 1 < size() ? begin(turn + 1) : stepsInTurns;
  }
  llvm::ArrayRef<FunctionId> members(TurnId turn) const {
    return turns[turn].members;
  }
  /// `none` for the steps after the last turn.
  TurnId at(StepIndex step) const;
  /// Where those begin.
  StepIndex end() const { return stepsInTurns; }

  const FunctionLife &life(FunctionId id) const { return lives[id]; }
  /// The first step that moved a callee before that had its turn, or `none`.
  StepIndex firstEarlyMove() const { return earlyMove; }

private:
  struct Turn {
    StepIndex begin = 0;
    std::vector<FunctionId> members;
  };

  void markIrregular(FunctionId id, StepIndex index);

  ChunkedList<Turn> turns;
  std::vector<FunctionLife> lives;
  StepIndex stepsInTurns = 0;
  StepIndex earlyMove = none;
};

} // namespace inlinescope
