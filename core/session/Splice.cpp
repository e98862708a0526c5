#include "core/session/Splice.h"

#include "core/session/SharedPast.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// A change that keeps spreading is better left to a run of the whole.
constexpr size_t mostSlices = 8;

bool isDoomedInTurn(const Turns &turns, FunctionId id) {
  const FunctionLife &life = turns.life(id);
  return life.doomed < turns.end(life.turn);
}

} // namespace

bool canSplice(const Run &base, const Settings &settings) {
  return base.finished() && canBeSliced(base) && allowsSlices(settings) &&
         llvm::none_of(std::array{Reach::Parsing, Reach::Setup, Reach::Budget},
                       [&](Reach reach) {
                         return differ(base.settings, settings, reach);
                       });
}

Splice::Splice(RunRef similar, Settings wanted, uint64_t mostWork)
    : baseRun(std::move(similar)), settings(std::move(wanted)),
      workLeft(mostWork), present(baseRun->trace.outline()),
      base(baseRun, baseRun->trace.outline(), settings), plan(baseRun->trace) {
  const Turns &turns = baseRun->trace.turns();
  nextTurn = std::min(turns.at(*sharedSteps(*baseRun, settings)), turns.size());
  whatIf = baseRun->trace.prefix(nextTurn < turns.size() ? turns.begin(nextTurn)
                                                         : turns.end());
  present.advance(whatIf, whatIf.size());
  base.ledger() = present;
  sites.reserve(baseRun->trace.sites().size());
  for (SiteId id = 0; id < whatIf.sites().size(); ++id)
    sites[whatIf.sites().key(id)] = id;
}

void Splice::offer(RunRef run) {
  slices.emplace_front(std::move(run), whatIf.outline(), settings);
}

std::variant<Slice, Outcome, Splice::GaveUp> Splice::advance() {
  for (; nextTurn < baseRun->trace.turns().size(); ++nextTurn) {
    Taking taking = takeTurn();
    if (taking == Taking::Taken)
      continue;
    if (taking == Taking::NeedsSlice)
      if (std::optional<Slice> slice = planSlice())
        return std::move(*slice);
    return GaveUp{};
  }
  if (llvm::errorToBool(eraseDoomed()))
    return GaveUp{};
  std::optional<std::vector<SiteId>> remaining = remainingSites();
  if (!remaining)
    return GaveUp{};
  return Outcome{.status = Status::Finished,
                 .remaining = std::move(*remaining)};
}

TurnId Splice::turnIn(const Donor &slice) const {
  const Turns &whole = baseRun->trace.turns();
  const Turns &turns = slice.run().trace.turns();
  llvm::ArrayRef<FunctionId> members = whole.members(nextTurn);
  FunctionId head = slice.inRun(members.front());
  TurnId turn = head == none ? none : turns.life(head).turn;
  if (turn == none)
    return none;
  // Which turns follow would differ from the base run's, had a function been
  // doomed out of turn, or been found dead where one has.
  bool fits = llvm::equal(
      turns.members(turn), members, [&](FunctionId theirs, FunctionId ours) {
        return slice.inModule(theirs) == ours &&
               turns.life(theirs).irregular >= turns.end(turn) &&
               (whole.firstEarlyMove() == none ||
                isDoomedInTurn(turns, theirs) == isDoomedInTurn(whole, ours));
      });
  return fits ? turn : none;
}

Splice::Taking Splice::takeTurn() {
  if (!base.check(nextTurn, present))
    return take(base, nextTurn);
  std::optional<Misfit> newest;
  for (Donor &slice : slices) {
    TurnId turn = turnIn(slice);
    if (turn == none)
      continue;
    std::optional<Misfit> misfit = slice.check(turn, present);
    if (!misfit)
      return take(slice, turn);
    if (&slice == &slices.front())
      newest = misfit;
  }
  plan.limit(workLeft);
  if (newest && newest->miscounted != none)
    plan.correct(newest->miscounted, newest->erasable, whatIf);
  if (newest && newest->lacking != none)
    plan.include(newest->lacking);
  return Taking::NeedsSlice;
}

Splice::Taking Splice::take(Donor &donor, TurnId turn) {
  // Only a run of the whole can tell where it would stop.
  const Trace &given = donor.run().trace;
  StepIndex begin = given.turns().begin(turn);
  uint32_t budget = settings.opBudget(whatIf.outline().ops);
  for (StepIndex step = begin; step < given.turns().end(turn); ++step)
    if (whatIf.moduleOps() + given.step(step).moduleOps -
            given.step(begin).moduleOps >
        budget)
      return Taking::Impossible;

  if (llvm::errorToBool(donor.give(turn, present, whatIf, sites)))
    return Taking::Impossible;
  present.advance(whatIf, whatIf.size());
  return Taking::Taken;
}

std::optional<Slice> Splice::planSlice() {
  plan.include(baseRun->trace.turns().members(nextTurn).front());
  // The first slice is only for the first change, which the user is looking at.
  if (!slices.empty())
    includeLaterMisfits();
  plan.guessPins();
  plan.fit(whatIf);
  if (!plan.viable() || slices.size() == mostSlices)
    return std::nullopt;
  workLeft -= plan.work();
  Slice slice = plan.slice();
  if (std::exchange(latestSlice, slice) == slice)
    return std::nullopt;
  return slice;
}

/// Supposes that each later turn changes sizes and counts as in the base run.
void Splice::includeLaterMisfits() {
  const Trace &trace = baseRun->trace;
  Ledger before = base.ledger();
  Ledger supposed = present;
  supposed.skipTo(trace.turns().begin(nextTurn));
  for (TurnId turn = nextTurn; turn < trace.turns().size() && plan.viable();
       ++turn) {
    bool holds = !base.check(turn, supposed);
    supposed.advance(trace, trace.turns().end(turn));
    if (holds)
      continue;
    plan.include(trace.turns().members(turn).front());
    for (FunctionId member : trace.turns().members(turn))
      supposed.spoil(member);
  }
  base.ledger() = std::move(before);
}

llvm::Error Splice::eraseDoomed() {
  // In the order in which they were doomed, and then in that of their SCC.
  std::vector<std::tuple<StepIndex, size_t, FunctionId>> doomed;
  const Turns &turns = whatIf.turns();
  for (TurnId turn = 0; turn < turns.size(); ++turn)
    for (auto [place, id] : llvm::enumerate(turns.members(turn)))
      if (const FunctionLife &life = turns.life(id);
          life.turn == turn && life.doomed != none)
        doomed.emplace_back(life.doomed, place, id);
  llvm::sort(doomed);

  llvm::DenseMap<FunctionId, std::vector<SiteId>> calls;
  for (SiteId id = 0; id < whatIf.sites().size(); ++id)
    if (whatIf.life(id).removed == none)
      if (FunctionId caller = whatIf.sites()[id].caller;
          turns.life(caller).doomed != none)
        calls[caller].push_back(id);

  for (auto [step, place, id] : doomed) {
    uint32_t ops = present[id].ops;
    if (llvm::Error error =
            whatIf.append({.step = {.kind = StepKind::Erase,
                                    .function = id,
                                    .moduleOps = whatIf.moduleOps() - ops - 1,
                                    .opsAdded = -static_cast<int32_t>(ops)},
                           .removedSites = calls.lookup(id)}))
      return error;
  }
  return llvm::Error::success();
}

/// The order of a function's calls is known from any run in which the function
/// ends up with the same history.
std::optional<std::vector<SiteId>> Splice::remainingSites() {
  size_t functions = whatIf.outline().functions.size();
  std::vector<llvm::SmallVector<SiteId, 4>> calls(functions);
  std::vector<const Donor *> witnesses(functions);
  auto hear = [&](Donor &donor) {
    const Trace &trace = donor.run().trace;
    donor.ledger().advance(trace, trace.turns().end());
    for (SiteId site : donor.run().outcome.remaining) {
      FunctionId theirs = trace.sites()[site].caller;
      FunctionId ours = donor.inModule(theirs);
      if (!witnesses[ours] && whatIf.turns().life(ours).doomed == none &&
          donor.ledger()[theirs].history == present[ours].history)
        witnesses[ours] = &donor;
      if (witnesses[ours] == &donor)
        calls[ours].push_back(sites.lookup(trace.sites().key(site)));
    }
  };
  hear(base);
  llvm::for_each(slices, hear);

  for (SiteId id = 0; id < whatIf.sites().size(); ++id) {
    if (whatIf.life(id).removed != none)
      continue;
    FunctionId caller = whatIf.sites()[id].caller;
    if (witnesses[caller])
      continue;
    // One call needs no order.
    if (!calls[caller].empty())
      return std::nullopt;
    calls[caller].push_back(id);
  }
  std::vector<SiteId> remaining;
  for (llvm::ArrayRef<SiteId> some : calls)
    llvm::append_range(remaining, some);
  return remaining;
}

} // namespace inlinescope
