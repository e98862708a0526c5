#include "core/session/Splicing.h"

#include "core/session/Splice.h"

namespace inlinescope {
namespace {

/// Below this, a run takes less time than a few forks do.
constexpr uint64_t leastWorthSlicing = 20'000;

} // namespace

struct Splicing::Progress {
  RunRef base;
  Settings settings;
  uint64_t mostWork;
  std::optional<Splice> splice;
  /// The slice's run, as it arrives.
  std::shared_ptr<Run> slice;
  std::variant<Slice, Outcome, Splice::GaveUp> next;
  Trace steps;
};

uint64_t Splicing::allowance(Replayer &replayer, const Run &base,
                             const Settings &settings) {
  if (!canSplice(base, settings) || !replayer.hasParsed(settings))
    return 0;
  uint64_t whole = replayer.workToReach(settings, base.trace, none);
  return replayer.tools().mostSliceWork(
      whole < leastWorthSlicing ? 0 : whole * 2 / 3);
}

Splicing::Splicing(Replayer &replayer, const RunRef &base,
                   std::shared_ptr<Run> run, uint64_t mostWork, Done done)
    : replayer(replayer), whatIf(std::move(run)), done(std::move(done)),
      progress(std::make_shared<Progress>(base, whatIf->settings, mostWork)) {
  whatIf->chunks = base->chunks;
  advance();
}

void Splicing::advance() {
  job = replayer.compute(
      [progress = progress] {
        std::optional<Splice> &splice = progress->splice;
        if (splice)
          splice->offer(std::move(progress->slice));
        else
          splice.emplace(progress->base, progress->settings,
                         progress->mostWork);
        progress->next = splice->advance();
        progress->steps = splice->trace();
        if (!std::holds_alternative<Slice>(progress->next))
          splice.reset();
      },
      [this] { publish(); });
}

void Splicing::publish() {
  whatIf->trace = std::move(progress->steps);
  if (auto *outcome = std::get_if<Outcome>(&progress->next)) {
    whatIf->isSpliced = true;
    return done(std::move(*outcome));
  }
  auto *slice = std::get_if<Slice>(&progress->next);
  if (!slice)
    return done(std::nullopt);
  progress->slice = std::make_shared<Run>(Run{.settings = whatIf->settings});
  job = replayer.record(whatIf, std::move(*slice),
                        [this](ReplyBody &&reply) { hear(std::move(reply)); });
}

void Splicing::hear(ReplyBody &&reply) {
  Run &run = *progress->slice;
  bool failed = std::holds_alternative<JobEnded>(reply);
  if (auto *outline = std::get_if<Outline>(&reply)) {
    failed = llvm::errorToBool(run.trace.begin(std::move(*outline)));
  } else if (auto *record = std::get_if<StepRecord>(&reply)) {
    run.countsInexactFrom = record->countsInexactFrom;
    failed = llvm::errorToBool(run.trace.append(std::move(*record)));
  } else if (auto *outcome = std::get_if<Outcome>(&reply)) {
    run.outcome = std::move(*outcome);
    if (run.finished() && canBeSliced(run))
      return advance();
    failed = true;
  }
  if (!failed)
    return;
  job = {};
  done(std::nullopt);
}

} // namespace inlinescope
