// Chooses a slice of the module that does to some functions what a run does.
//
// A function's turn depends only on the functions that it refers to, and on
// whether each is at its last use. So a slice holds those, transitively, and
// pins the ones that the rest of the module keeps from their last use.

#pragma once

#include "core/session/Run.h"
#include "core/trace/Slice.h"

namespace inlinescope {

/// Whether its module and settings allow it, and its records tell all that a
/// plan needs.
bool canBeSliced(const Run &run);

/// Whether the inliner got as far as to resolve the callee to a body.
inline bool foundCallee(const Decision &decision) {
  return decision.cost.inputOps != 0;
}

/// How much of the callee a decision rests on, besides its header and size.
enum class Reliance : uint8_t {
  Nothing,
  /// Whether it has several blocks.
  BlockCount,
  /// Its ops, and whether this is its last use.
  Everything
};
Reliance relianceOf(const Decision &decision);

/// Whether the inliner looks for dead members right after the step.
bool endsSimplification(const Trace &trace, StepIndex step);

class SlicePlan {
public:
  /// `model` gives the order of the turns and an estimate of their work. It
  /// must outlive the plan.
  explicit SlicePlan(const Trace &model);

  /// Plans for no more than `work`, of steps before `end`.
  void limit(uint64_t work, StepIndex end = none);
  /// False once the slice is too large, or cannot do what is asked of it.
  bool viable() const { return possible && work() <= mostWork; }
  uint64_t work() const;

  /// With all that it refers to.
  void include(FunctionId function);
  /// Unpins what `model` moves or finds dead within the slice.
  void guessPins();
  /// Makes the slice repeat the turns of `actual`, which come in the model's
  /// order. Before step `exactFrom`, a refusal need not have the right
  /// `wouldBeCloned` unless it relies on that.
  void fit(const Trace &actual, StepIndex exactFrom = none);
  /// The slice would have `function` at its last use, or dead, and should not;
  /// or, with `erasable`, the reverse.
  void correct(FunctionId function, bool erasable, const Trace &actual);

  Slice slice() const;
  bool contains(FunctionId id) const { return states[id].included; }
  /// In order.
  std::vector<TurnId> turns() const;

private:
  struct State {
    bool included : 1 = false;
    bool erasable : 1 = false;
    bool corrected : 1 = false;
  };

  /// Returns false if it had to correct something.
  bool fitOnce(const Trace &actual, StepIndex exactFrom);
  void includeUsersOf(FunctionId function, const Trace &actual);

  const Trace *model;
  uint64_t mostWork = UINT64_MAX;
  StepIndex horizon = none;
  std::vector<State> states;
  std::vector<FunctionId> functions;
  std::vector<TurnId> includedTurns;
  uint64_t ops = 0;
  uint64_t turnWork = 0;
  bool possible = true;
};

} // namespace inlinescope
