// Executes runs of one input in an engine, each from the best checkpoint that
// there is. It starts a new engine whenever the old one is gone.

#pragma once

#include "core/session/Checkpoints.h"
#include "core/session/Input.h"
#include "core/session/Tools.h"

#include <chrono>
#include <functional>
#include <map>

namespace inlinescope {

class EngineProcess;
class Replayer;

/// Cancels its job when it is destroyed or replaced, which its own handler may
/// do. It must not outlive the replayer.
class JobHandle {
public:
  JobHandle() = default;
  JobHandle(JobHandle &&other) noexcept { *this = std::move(other); }
  JobHandle &operator=(JobHandle &&other) noexcept;
  ~JobHandle();

  /// Whether more replies are to come.
  bool active() const;
  /// Where the job started; final from `JobStarted` on, while it is active.
  const Checkpoint &origin() const;

private:
  friend class Replayer;
  JobHandle(Replayer &replayer, JobId id) : replayer(&replayer), id(id) {}

  Replayer *replayer = nullptr;
  JobId id = 0;
};

/// Whether the job exited or crashed, as opposed to being stopped or killed.
bool endedByItself(const JobEnded &ended);

class Replayer {
public:
  /// Gets a job's replies, from inside `poll`, ending with `JobEnded`.
  using Handler = std::function<void(ReplyBody &&)>;

  /// `wake` is called, on another thread, whenever `poll` has work to do.
  Replayer(Tools tools, Input input, std::function<void()> wake = {});
  ~Replayer();

  const Input &input() const { return loaded; }

  /// Does `task` in an execution of `run` that starts no later than `latest`.
  JobHandle start(RunRef run, Task task, StepIndex latest, Handler handler);
  /// The step at which such a job would start.
  StepIndex startingStep(const Run &run, StepIndex latest);

  /// Returns whether there were any replies.
  bool poll();
  /// Polls, and first waits a while for a reply if there is none.
  void waitForReplies() { receive(std::chrono::seconds(1)); }
  /// Polls until `done` holds, or no job is left that could make it.
  void waitUntil(llvm::function_ref<bool()> done);
  bool busy() const { return !jobs.empty(); }

  /// What became of the latest engine, for `Ending::EngineLost`.
  const std::string &engineFate() const { return fate; }
  /// Whether any engine has ever answered.
  bool engineWorks() const { return works; }

private:
  friend class JobHandle;

  struct Pending {
    RunRef run;
    Task task;
    StepIndex latest;
    std::shared_ptr<Handler> handler;
    Checkpoint origin;
    bool started = false;
    int enginesLost = 0;
  };

  void startEngine();
  void submit(JobId id, Pending &job);
  void cancel(JobId id);
  bool receive(std::chrono::milliseconds patience);
  void dispatch(Reply reply);
  void mournEngine(std::string why);

  Tools tools;
  Input loaded;
  std::function<void()> wake;
  std::unique_ptr<EngineProcess> engine;
  Checkpoints checkpoints;
  std::map<JobId, Pending> jobs;
  JobId lastJob = 0;
  std::string fate;
  bool works = false;
};

} // namespace inlinescope
