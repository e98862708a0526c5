#include "core/session/SlicePlan.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

bool canBeSliced(const Run &run) {
  const Trace &trace = run.trace;
  StepIndex afterTurns = trace.turns().end();
  return trace.outline().isSliceable && allowsSlices(run.settings) &&
         run.countsInexactFrom == none && run.outcome.warnings.empty() &&
         (afterTurns == trace.size() ||
          trace.step(afterTurns).kind == StepKind::Erase);
}

Reliance relianceOf(const Decision &decision) {
  Reason reason = decision.reason;
  if (reason == Reason::MultiBlock || reason == Reason::Unprofitable)
    return Reliance::BlockCount;
  if (info(reason).stage == Stage::Guard)
    return Reliance::Nothing;
  // Each cause that the engine knows for this hook lies in the call or in the
  // callee's header. The block count guard comes before it.
  if (reason == Reason::CallHook && !decision.fault.cause.empty() &&
      !decision.fault.byRule)
    return Reliance::BlockCount;
  return Reliance::Everything;
}

bool endsSimplification(const Trace &trace, StepIndex step) {
  return trace.step(step).kind == StepKind::Simplify &&
         (step + 1 == trace.size() ||
          trace.step(step + 1).kind != StepKind::Simplify);
}

SlicePlan::SlicePlan(const Trace &model)
    : model(&model), states(model.outline().functions.size()) {}

void SlicePlan::limit(uint64_t work, StepIndex end) {
  mostWork = work;
  horizon = end;
}

uint64_t SlicePlan::work() const {
  // The engine passes over the module's functions, and sets up on the slice's.
  return states.size() / 2 + ops + turnWork;
}

void SlicePlan::include(FunctionId function) {
  const Turns &turns = model->turns();
  size_t next = functions.size();
  auto add = [&](FunctionId id) {
    if (id == none || states[id].included)
      return;
    states[id].included = true;
    functions.push_back(id);
  };
  for (add(function); next < functions.size() && viable(); ++next) {
    FunctionId id = functions[next];
    ops += model->function(id).ops;
    for (Reference reference : model->outline().referencesOf(id))
      add(reference.target);
    const FunctionLife &life = turns.life(id);
    possible &= life.irregular == none;
    if (life.turn == none)
      continue;
    FunctionId head = turns.members(life.turn).front();
    add(head);
    if (id != head)
      continue;
    includedTurns.push_back(life.turn);
    llvm::for_each(turns.members(life.turn), add);
    StepIndex end = std::min(turns.end(life.turn), horizon);
    turnWork += model->work(turns.begin(life.turn), end);
    for (StepIndex step = turns.begin(life.turn); step < end && viable();
         ++step)
      add(model->gist(step).callee);
  }
  // What is left out would be missed, whatever the limit later becomes.
  possible = viable();
}

std::vector<TurnId> SlicePlan::turns() const {
  std::vector<TurnId> sorted = includedTurns;
  llvm::sort(sorted);
  return sorted;
}

void SlicePlan::guessPins() {
  for (FunctionId id : functions) {
    StepIndex doomed = model->turns().life(id).doomed;
    if (!states[id].corrected)
      states[id].erasable =
          doomed != none && contains(model->step(doomed).function);
  }
}

void SlicePlan::fit(const Trace &actual, StepIndex exactFrom) {
  while (viable() && !fitOnce(actual, exactFrom)) {
  }
}

bool SlicePlan::fitOnce(const Trace &actual, StepIndex exactFrom) {
  llvm::DenseMap<FunctionId, int32_t> uses;
  for (FunctionId id : functions)
    for (Reference reference : model->outline().referencesOf(id))
      ++uses[reference.target];

  // Each is corrected once a pass, since growth would change its count.
  llvm::DenseMap<FunctionId, bool> wrong;
  auto expect = [&](FunctionId id, int32_t count, bool holds) {
    if ((states[id].erasable && uses[id] == count) != holds)
      wrong.try_emplace(id, holds);
  };
  const Turns &actualTurns = actual.turns();
  for (TurnId turn : turns()) {
    if (turn >= actualTurns.size())
      break;
    StepIndex end = std::min(actualTurns.end(turn), horizon);
    for (StepIndex step = actualTurns.begin(turn); step < end; ++step) {
      if (const Decision *decision = actual.decision(step);
          decision && foundCallee(*decision) &&
          (step >= exactFrom || relianceOf(*decision) == Reliance::Everything))
        expect(actual.gist(step).callee, 1, !decision->wouldBeCloned);
      for (UseChange change : actual.useChanges(step))
        uses[change.function] += change.change;
      if (endsSimplification(actual, step))
        for (FunctionId member : actualTurns.members(turn))
          expect(member, 0, actualTurns.life(member).doomed == step);
    }
  }
  for (auto [id, erasable] : wrong)
    correct(id, erasable, actual);
  return wrong.empty();
}

void SlicePlan::correct(FunctionId function, bool erasable,
                        const Trace &actual) {
  State &state = states[function];
  bool canToggle = !state.corrected && state.erasable != erasable;
  state.corrected = true;
  if (canToggle) {
    state.erasable = erasable;
    return;
  }
  // With all its users in the slice, the inliner's own count is the true one.
  bool wasErasable = state.erasable;
  state.erasable = true;
  size_t size = functions.size();
  includeUsersOf(function, actual);
  possible &= !wasErasable || functions.size() > size;
}

void SlicePlan::includeUsersOf(FunctionId function, const Trace &actual) {
  for (Reference reference : model->outline().references)
    if (reference.target == function)
      include(reference.user);
  StepIndex end = std::min(actual.size(), horizon);
  for (StepIndex step = 0; step < end && viable(); ++step)
    for (UseChange change : actual.useChanges(step))
      if (change.function == function)
        include(actual.step(step).function);
}

Slice SlicePlan::slice() const {
  Slice slice;
  // The inliner lists the members of a cycle backwards from where it entered.
  for (TurnId turn : turns())
    llvm::append_range(slice.functions,
                       llvm::reverse(model->turns().members(turn)));
  for (FunctionId id : functions) {
    if (model->turns().life(id).turn == none)
      slice.functions.push_back(id);
    if (model->function(id).hasBody && !states[id].erasable)
      slice.pinned.push_back(id);
  }
  return slice;
}

} // namespace inlinescope
