#include "core/session/Replayer.h"

#include "core/session/EngineProcess.h"

#include "llvm/ADT/STLExtras.h"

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
  return replayer && replayer->jobs.contains(id);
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
    : tools(std::move(tools)), loaded(std::move(input)), wake(std::move(wake)) {
}

Replayer::~Replayer() = default;

void Replayer::startEngine() {
  engine = std::make_unique<EngineProcess>(tools, wake);
  engine->send(LoadRequest{loaded.name, loaded.contents, loaded.isLlvmIr});
}

JobHandle Replayer::start(RunRef run, Task task, StepIndex latest,
                          Handler handler) {
  JobId id = ++lastJob;
  submit(id, jobs[id] = {std::move(run), std::move(task), latest,
                         std::make_shared<Handler>(std::move(handler))});
  return {*this, id};
}

StepIndex Replayer::startingStep(const Run &run, StepIndex latest) {
  return checkpoints.choose(run.settings, latest).step;
}

void Replayer::submit(JobId id, Pending &job) {
  if (!engine)
    startEngine();
  job.origin = checkpoints.choose(job.run->settings, job.latest);
  engine->send(
      Job{id, job.origin.id, toArguments(job.run->settings), job.task});
}

void Replayer::cancel(JobId id) {
  if (jobs.erase(id) != 0 && engine)
    engine->send(CancelRequest{id});
}

bool Replayer::poll() { return receive({}); }

void Replayer::waitUntil(llvm::function_ref<bool()> done) {
  while (!done() && busy())
    waitForReplies();
}

bool Replayer::receive(std::chrono::milliseconds patience) {
  if (!engine)
    return false;
  EngineProcess::News news = engine->take(patience);
  works |= engine->greeted();
  for (Reply &reply : news.replies)
    dispatch(std::move(reply));
  if (news.ended)
    mournEngine(std::move(*news.ended));
  return !news.replies.empty() || news.ended;
}

void Replayer::dispatch(Reply reply) {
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
