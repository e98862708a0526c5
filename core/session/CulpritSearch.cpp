#include "core/session/CulpritSearch.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Verifying a caller after each of its inlinings would be quadratic.
constexpr size_t samplesPerPass = 32;

bool changesBody(const Trace &trace, StepIndex step) {
  return trace.changesIr(step) && trace.step(step).kind != StepKind::Erase;
}

/// Each simplification, and each caller's last inlining of a round.
std::vector<StepIndex> roundEnds(const Trace &trace) {
  std::vector<StepIndex> steps;
  llvm::SmallDenseSet<FunctionId> covered;
  for (StepIndex step = trace.size(); step-- > 0;) {
    if (!trace.decision(step))
      covered.clear();
    if (!changesBody(trace, step))
      continue;
    // The very last step may be one that never completed.
    if (!trace.decision(step) || step + 1 == trace.size() ||
        covered.insert(trace.step(step).function).second)
      steps.push_back(step);
  }
  std::ranges::reverse(steps);
  return steps;
}

} // namespace

CulpritSearch::CulpritSearch(Replayer &replayer, RunRef run, Done done)
    : replayer(replayer), run(std::move(run)), done(std::move(done)) {
  audit(roundEnds(this->run->trace));
}

void CulpritSearch::audit(std::vector<StepIndex> steps) {
  if (steps.empty())
    return done(std::nullopt);
  verdictsBefore = verdicts.size();
  StepIndex first = steps.front();
  job = replayer.start(run, AuditTask{std::move(steps)}, first,
                       [this](ReplyBody &&reply) { hear(std::move(reply)); });
}

void CulpritSearch::hear(ReplyBody &&reply) {
  if (const auto *started = std::get_if<Probing>(&reply)) {
    verdicts[started->step] = Problem{"the verifier crashes on the result"};
  } else if (auto *verdict = std::get_if<Verdict>(&reply)) {
    verdicts[verdict->step] = std::move(verdict->problem);
  } else if (const auto *ended = std::get_if<JobEnded>(&reply)) {
    // A search that was cut short proves nothing.
    if (!endedByItself(*ended))
      return done(std::nullopt);
    narrow();
  }
}

std::optional<StepIndex> CulpritSearch::startOfFinalDamage() const {
  const Trace &trace = run->trace;
  llvm::SmallDenseSet<FunctionId> broken;
  // A moved callee's damage is its caller's, once that has been verified.
  llvm::SmallDenseMap<FunctionId, std::vector<FunctionId>> absorbed;
  StepIndex start = none;
  auto verdict = verdicts.begin();
  for (StepIndex step = 0; step < trace.size(); ++step) {
    FunctionId function = trace.step(step).function;
    if (FunctionId moved = trace.movedCallee(step);
        moved != none && broken.contains(moved))
      absorbed[function].push_back(moved);
    if (trace.step(step).kind == StepKind::Erase)
      broken.erase(function);
    if (verdict == verdicts.end() || verdict->first != step)
      continue;
    if (verdict->second && broken.empty())
      start = step;
    if ((verdict++)->second)
      broken.insert(function);
    else
      broken.erase(function);
    for (FunctionId callee : std::exchange(absorbed[function], {}))
      broken.erase(callee);
  }
  return broken.empty() ? std::nullopt : std::optional(start);
}

void CulpritSearch::narrow() {
  std::optional<StepIndex> firstBad = startOfFinalDamage();
  if (!firstBad || verdicts.size() == verdictsBefore)
    return done(std::nullopt);

  const Trace &trace = run->trace;
  std::vector<StepIndex> suspects;
  for (StepIndex step = *firstBad; step-- > 0;) {
    if (trace.step(step).function != trace.step(*firstBad).function ||
        !changesBody(trace, step))
      continue;
    if (verdicts.contains(step))
      break;
    suspects.push_back(step);
  }
  if (suspects.empty())
    return done(Finding{*firstBad, *verdicts[*firstBad]});

  std::vector<StepIndex> sample;
  size_t stride = llvm::divideCeil(suspects.size(), samplesPerPass);
  for (size_t i = 0; i < suspects.size(); i += stride)
    sample.push_back(suspects[i]);
  std::ranges::reverse(sample);
  audit(std::move(sample));
}

} // namespace inlinescope
