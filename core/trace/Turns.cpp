#include "core/trace/Turns.h"

namespace inlinescope {

void Turns::markIrregular(FunctionId id, StepIndex index) {
  lives[id].irregular = std::min(lives[id].irregular, index);
}

void Turns::note(const StepRecord &record, StepIndex index, FunctionId moved) {
  if (record.step.kind == StepKind::Scc) {
    for (FunctionId member : record.members) {
      if (lives[member].turn == none)
        lives[member].turn = size();
      else
        markIrregular(member, index);
    }
    turns.add({index, record.members});
  } else if (record.step.round == 0 || turns.empty()) {
    return;
  }
  stepsInTurns = index + 1;

  for (FunctionId unused : record.unused) {
    lives[unused].doomed = std::min(lives[unused].doomed, index);
    if (turns.back().members.size() > 1)
      markIrregular(unused, index);
  }
  if (moved == none)
    return;
  lives[moved].doomed = std::min(lives[moved].doomed, index);
  if (lives[moved].turn == none)
    earlyMove = std::min(earlyMove, index);
  if (lives[moved].turn >= size() - 1) {
    markIrregular(moved, index);
    markIrregular(record.step.function, index);
  }
}

Turns Turns::prefix(StepIndex steps) const {
  auto before = [](uint32_t value, uint32_t limit) {
    return value < limit ? value : none;
  };
  Turns result;
  result.turns = {turns, turns.countWhile([&](const Turn &turn) {
                    return turn.begin < steps;
                  })};
  result.lives.reserve(lives.size());
  for (const FunctionLife &life : lives)
    result.lives.push_back({before(life.turn, result.size()),
                            before(life.doomed, steps),
                            before(life.irregular, steps)});
  result.stepsInTurns = std::min(stepsInTurns, steps);
  result.earlyMove = before(earlyMove, steps);
  return result;
}

TurnId Turns::at(StepIndex step) const {
  if (step >= stepsInTurns)
    return none;
  return turns.countWhile([&](const Turn &turn) {
    return turn.begin <= step;
  }) - 1;
}

} // namespace inlinescope
