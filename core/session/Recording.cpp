#include "core/session/Recording.h"

#include "core/session/Discard.h"
#include "core/trace/Wording.h"

#include <atomic>
#include <cstring>

namespace inlinescope {
namespace {

std::string signalName(int signal) {
  const char *name = ::sigabbrev_np(signal);
  return name ? phrase("SIG{0}", name) : phrase("signal {0}", signal);
}

void dispose(const Run *run) {
  constexpr StepIndex longRun = 10'000;
  std::unique_ptr<const Run> owned(run);
  if (run->trace.size() > longRun)
    discard(std::move(owned));
}

} // namespace

Recording::Recording(Replayer &replayer, Settings settings, Options options,
                     llvm::ArrayRef<RunRef> similar)
    : replayer(replayer), options(options), growing(new Run, dispose),
      start(std::chrono::steady_clock::now()) {
  static std::atomic<uint64_t> lastId = 0;
  growing->id = ++lastId;
  growing->settings = std::move(settings);
  // Only a run of the whole module has the final IR.
  for (const RunRef &base :
       options.printResult ? llvm::ArrayRef<RunRef>() : similar) {
    if (uint64_t work =
            Splicing::allowance(replayer, *base, growing->settings)) {
      splicing.emplace(replayer, base, growing, work,
                       [this](std::optional<Outcome> outcome) {
                         outcome ? conclude(std::move(*outcome)) : runWhole();
                       });
      return;
    }
  }
  runWhole();
}

void Recording::runWhole() {
  RecordTask task{options.leaveCheckpoints, options.printResult};
  job = replayer.start(growing, task, none,
                       [this](ReplyBody &&reply) { hear(std::move(reply)); });
}

RunRef Recording::wait() {
  replayer.waitUntil([&] { return growing->done(); });
  return growing;
}

void Recording::cancel() {
  if (growing->done())
    return;
  job = {};
  splicing.reset();
  search.reset();
  conclude({Status::Cancelled, {"the run was cancelled"}});
}

void Recording::hear(ReplyBody &&reply) {
  if (reported)
    return;
  Run &run = *growing;
  // A worker that is stopped or crashes sends its open step, even half made.
  // So a bad record is a fault only if no such end follows it.
  auto accept = [&](llvm::Error error) {
    if (error)
      badRecord = toString(std::move(error));
  };
  if (const auto *ended = std::get_if<JobEnded>(&reply);
      badRecord && (!ended || ended->ending == Ending::Exited)) {
    job = {};
    return conclude({Status::Crashed, {*badRecord}});
  }
  if (auto *record = std::get_if<StepRecord>(&reply)) {
    run.countsInexactFrom =
        std::min(run.countsInexactFrom, record->countsInexactFrom);
    if (repeats > 0)
      --repeats;
    else
      accept(run.trace.append(std::move(*record)));
  } else if (std::holds_alternative<JobStarted>(reply)) {
    const Checkpoint &origin = job.origin();
    if (origin.run)
      run.chunks = origin.run->chunks;
    run.resumedAt = origin.step;
    if (origin.step > run.trace.size()) {
      run.trace = origin.run->trace.prefix(origin.step);
      run.countsInexactFrom = origin.run->countsInexactFrom;
    }
    repeats = run.trace.size() - origin.step;
  } else if (const auto *split = std::get_if<InputSplit>(&reply)) {
    run.chunks = split->chunks;
  } else if (auto *outline = std::get_if<Outline>(&reply)) {
    if (!splicing)
      accept(run.trace.begin(std::move(*outline)));
  } else if (auto *text = std::get_if<IrText>(&reply)) {
    run.output = std::move(text->text);
  } else if (auto *outcome = std::get_if<Outcome>(&reply)) {
    investigate(std::move(*outcome));
  } else if (const auto *ended = std::get_if<JobEnded>(&reply)) {
    if (endedByItself(*ended))
      investigate(outcomeOf(*ended));
    else
      conclude(outcomeOf(*ended));
  }
}

Outcome Recording::outcomeOf(const JobEnded &ended) const {
  const Settings &settings = growing->settings;
  StepIndex last = growing->trace.size() - 1;
  auto overBudget = [&](std::string message, std::string flag) {
    return Outcome{Status::OverBudget,
                   {.message = std::move(message), .flag = std::move(flag)},
                   last};
  };
  llvm::StringRef who =
      growing->trace.begun() ? "the inliner" : "reading the input";
  switch (ended.ending) {
  case Ending::OverMemory:
    return overBudget(
        phrase("{0} used more than {1} MB", who, settings.maxMemoryMb),
        "--max-memory");
  case Ending::OutOfMemory:
    return overBudget(
        phrase("{0} ran out of the memory that the system allows", who), "");
  case Ending::TimedOut:
    return overBudget(
        phrase("{0} took more than {1} s", who, settings.timeoutSeconds),
        "--timeout");
  case Ending::Signalled:
    if (!endedByItself(ended))
      return {Status::Crashed,
              {"the engine was killed by " + signalName(ended.code)}};
    return {Status::Crashed,
            {phrase("{0} crashed with {1}", who, signalName(ended.code))}};
  case Ending::Exited:
    return {Status::Crashed,
            {phrase("{0} exited with status {1}", who, ended.code)}};
  case Ending::CheckpointLost:
  case Ending::EngineLost:
    break;
  }
  if (replayer.engineWorks())
    return {Status::Crashed, {replayer.engineFate()}};
  return {Status::BadInput,
          {.message = replayer.engineFate(), .flag = "--engine"}};
}

void Recording::investigate(Outcome outcome) {
  reported = true;
  const Trace &trace = growing->trace;
  bool crashed = outcome.status == Status::Crashed;
  if (crashed && trace.size() > 0) {
    outcome.culprit = trace.size() - 1;
    // An inlining that is cut short names the terminator that it was handling.
    if (const Decision *decision = trace.decision(outcome.culprit);
        decision && decision->inlined() && !decision->fault.op.empty()) {
      outcome.problem.op = decision->fault.op;
      outcome.problem.location = decision->fault.location;
      outcome.problem.message +=
          phrase(" in handleTerminator for {0}", decision->fault.op.view());
    }
  }
  if (!options.findCulprit || (!crashed && outcome.status != Status::InvalidIr))
    return conclude(std::move(outcome));

  search.emplace(replayer, growing,
                 [this, outcome, crashed](
                     std::optional<CulpritSearch::Finding> finding) mutable {
                   if (finding) {
                     if (crashed)
                       finding->problem.message = phrase(
                           "{0}, after the IR had been broken: {1}",
                           outcome.problem.message, finding->problem.message);
                     outcome.culprit = finding->step;
                     outcome.problem = std::move(finding->problem);
                   }
                   conclude(std::move(outcome));
                 });
}

void Recording::conclude(Outcome outcome) {
  reported = true;
  Run &run = *growing;
  if (outcome.culprit >= run.trace.size())
    outcome.culprit = none;
  std::erase_if(outcome.remaining,
                [&](SiteId site) { return site >= run.trace.sites().size(); });
  if (outcome.status == Status::Running)
    outcome.status = Status::Crashed;
  run.outcome = std::move(outcome);
  run.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
          .count();
}

} // namespace inlinescope
