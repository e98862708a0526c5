#include "core/session/Replayer.h"

#include "core/session/EngineProcess.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ThreadPool.h"

#include <csignal>

namespace inlinescope {

JobHandle &JobHandle::operator=(JobHandle &&other) noexcept {
  if (replayer)
    replayer->cancel(id);
  replayer = std::exchange(other.replayer, nullptr);
  id = other.id;
  return *this;
}

JobHandle::~JobHandle() {
  if (replayer)
    replayer->cancel(id);
}

bool JobHandle::active() const {
  return replayer &&
         (replayer->jobs.contains(id) || replayer->computations.contains(id));
}

const Checkpoint &JobHandle::origin() const {
  return replayer->jobs.at(id).origin;
}

bool endedByItself(const JobEnded &ended) {
  return ended.ending == Ending::Exited ||
         (ended.ending == Ending::Signalled &&
          !llvm::is_contained({SIGKILL, SIGTERM, SIGINT, SIGHUP}, ended.code));
}

Replayer::Replayer(Tools tools, Input input, std::function<void()> wake)
    : programs(std::move(tools)), loaded(std::move(input)),
      mailbox(std::move(wake)),
      threads(std::make_unique<llvm::StdThreadPool>()) {}

Replayer::~Replayer() = default;

void Replayer::load(Input input) {
  loaded = std::move(input);
  checkpoints.clear();
  if (engine)
    sendInput();
}

void Replayer::sendInput() {
  engine->send(LoadRequest{loaded.name, loaded.contents, loaded.isLlvmIr});
}

JobHandle Replayer::add(Pending job) {
  JobId id = ++lastJob;
  submit(id, jobs[id] = std::move(job));
  return {*this, id};
}

JobHandle Replayer::start(RunRef run, Task task, StepIndex latest,
                          Handler handler) {
  std::optional<SlicedTask> sliced;
  // Past twice the light work, the run has left checkpoints, or will.
  if (latest != none && canBeSliced(*run))
    sliced =
        SlicedTask::plan(*run, task,
                         programs.mostSliceWork(std::min(
                             workToReach(run->settings, run->trace, latest),
                             2 * lightSliceWork(run->trace.outline()))));
  return add({std::move(run), std::move(task), latest,
              std::make_shared<Handler>(std::move(handler)), std::nullopt,
              std::move(sliced)});
}

JobHandle Replayer::record(RunRef run, Slice slice, Handler handler) {
  return add({std::move(run), RecordTask{.leaveCheckpoints = false}, 0,
              std::make_shared<Handler>(std::move(handler)), std::move(slice)});
}

JobHandle Replayer::compute(std::function<void()> work,
                            std::function<void()> then) {
  JobId id = ++lastJob;
  computations[id] = std::move(then);
  threads->async([this, id, work = std::move(work)] {
    work();
    mailbox.post(Mailbox::WorkDone{id});
  });
  return {*this, id};
}

StepIndex Replayer::startingStep(const Run &run, StepIndex latest) {
  return checkpoints.choose(run.settings, latest).step;
}

uint64_t Replayer::workToReach(const Settings &settings, const Trace &model,
                               StepIndex step) {
  StepIndex start = checkpoints.choose(settings, step).step;
  // Before its first step, a run goes over the whole module a few times.
  uint64_t setup = start == 0 ? model.outline().ops : 0;
  return setup + model.work(start, step);
}

bool Replayer::hasParsed(const Settings &settings) {
  return checkpoints.choose(settings, 0).id != freshStart;
}

void Replayer::submit(JobId id, Pending &job) {
  if (!engine) {
    engine = std::make_unique<EngineProcess>(programs, mailbox);
    sendInput();
  }
  Settings settings = job.run->settings;
  std::optional<Slice> slice = job.sliced ? job.sliced->slice : job.slice;
  job.origin = checkpoints.choose(settings, slice ? 0 : job.latest);
  if (slice)
    settings.maxOps = settings.opBudget(job.run->trace.outline().ops);
  engine->send(Job{id, job.origin.id, toArguments(settings),
                   job.sliced ? job.sliced->task : job.task, std::move(slice)});
}

void Replayer::cancel(JobId id) {
  computations.erase(id);
  if (jobs.erase(id) != 0 && engine)
    engine->send(CancelRequest{id});
}

bool Replayer::poll(Deadline deadline) {
  bool heard = false;
  while (std::optional<Mailbox::Letter> letter = mailbox.take()) {
    heard = true;
    open(std::move(*letter));
    if (std::chrono::steady_clock::now() > deadline) {
      mailbox.remind();
      break;
    }
  }
  return heard;
}

void Replayer::waitForReplies() {
  if (auto letter = mailbox.take(std::chrono::seconds(1)))
    open(std::move(*letter));
}

void Replayer::waitUntil(llvm::function_ref<bool()> done) {
  while (!done() && busy())
    waitForReplies();
}

void Replayer::open(Mailbox::Letter &&letter) {
  works |= engine && engine->greeted();
  if (auto *replies = std::get_if<std::vector<Reply>>(&letter)) {
    for (Reply &reply : *replies)
      dispatch(std::move(reply));
  } else if (auto *ended = std::get_if<Mailbox::EngineEnded>(&letter)) {
    mournEngine(std::move(ended->why));
  } else if (auto done = computations.extract(
                 std::get<Mailbox::WorkDone>(letter).job)) {
    done.mapped()();
  }
}

void Replayer::dispatch(Reply &&reply) {
  auto found = jobs.find(reply.job);
  if (const auto *made = std::get_if<CheckpointMade>(&reply.body)) {
    std::optional<CheckpointId> unwanted =
        found == jobs.end()
            ? made->id
            : checkpoints.add({made->id, found->second.run, made->step});
    if (unwanted)
      engine->send(DropRequest{*unwanted});
    return;
  }
  if (found == jobs.end())
    return;

  Pending &job = found->second;
  const auto *ended = std::get_if<JobEnded>(&reply.body);
  if (ended && ended->ending == Ending::CheckpointLost &&
      job.origin.id != freshStart) {
    checkpoints.remove(job.origin.id);
    return submit(reply.job, job);
  }
  // The engine is on its way out, and the job is submitted to the next.
  if (ended && ended->ending == Ending::CheckpointLost)
    return;
  // Only the whole module can show a failure to be the run's.
  if (ended && job.sliced && !job.answered &&
      ended->ending != Ending::EngineLost) {
    job.sliced.reset();
    return submit(reply.job, job);
  }
  if (job.sliced)
    job.sliced->translate(reply.body);
  job.answered |= std::holds_alternative<IrText>(reply.body) ||
                  std::holds_alternative<Probing>(reply.body);
  job.started = true;
  std::shared_ptr<Handler> handler = job.handler;
  if (ended)
    jobs.erase(found);
  (*handler)(std::move(reply.body));
}

void Replayer::mournEngine(std::string why) {
  fate = std::move(why);
  engine.reset();
  checkpoints.clear();
  for (JobId id : llvm::to_vector(llvm::make_first_range(jobs))) {
    auto found = jobs.find(id);
    if (found == jobs.end())
      continue;
    Pending &job = found->second;
    // An engine that died while idle is no fault of the next job.
    if (works && !job.started && job.enginesLost++ == 0)
      submit(id, job);
    else
      dispatch({id, JobEnded{Ending::EngineLost}});
  }
}

} // namespace inlinescope
