// Executes runs of one input in an engine, each from the best checkpoint that
// there is or on a slice of the module. It starts a new engine whenever the old
// one is gone.

#pragma once

#include "core/session/Checkpoints.h"
#include "core/session/Input.h"
#include "core/session/Mailbox.h"
#include "core/session/SlicedTask.h"
#include "core/session/Tools.h"

#include <chrono>
#include <functional>
#include <map>

namespace llvm {
class StdThreadPool;
} // namespace llvm

namespace inlinescope {

class EngineProcess;
class Replayer;

using Deadline = std::chrono::steady_clock::time_point;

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
  /// Goes on with another input, which spares the start of an engine. No job
  /// may be active.
  void load(Input input);
  const Tools &tools() const { return programs; }

  /// Does `task` in an execution of `run` that starts no later than `latest`.
  JobHandle start(RunRef run, Task task, StepIndex latest, Handler handler);
  /// Records a slice of the module, with the settings of `run`, which has
  /// begun.
  JobHandle record(RunRef run, Slice slice, Handler handler);
  /// Does `work` on another thread, and then calls `then` from inside `poll`.
  /// `work` must own what it uses, since cancelling does not wait for it.
  JobHandle compute(std::function<void()> work, std::function<void()> then);

  /// The step at which a job on the whole module would start.
  StepIndex startingStep(const Run &run, StepIndex latest);
  /// What such a job would have to do before `step`, if it went like `model`.
  uint64_t workToReach(const Settings &settings, const Trace &model,
                       StepIndex step);
  /// Whether it would start with the input parsed.
  bool hasParsed(const Settings &settings);

  /// Returns whether there were any replies. It leaves those that it has not
  /// come to by `deadline`, and wakes again for them.
  bool poll(Deadline deadline = Deadline::max());
  /// Takes in the next few replies, and waits a while if there are none.
  void waitForReplies();
  /// Polls until `done` holds, or no job is left that could make it.
  void waitUntil(llvm::function_ref<bool()> done);
  bool busy() const { return !jobs.empty() || !computations.empty(); }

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
    /// Where the task is to record a slice.
    std::optional<Slice> slice;
    /// Where a slice answers a task about the whole.
    std::optional<SlicedTask> sliced;
    Checkpoint origin;
    bool started = false;
    bool answered = false;
    int enginesLost = 0;
  };

  void sendInput();
  void submit(JobId id, Pending &job);
  void cancel(JobId id);
  JobHandle add(Pending job);
  void open(Mailbox::Letter &&letter);
  void dispatch(Reply &&reply);
  void mournEngine(std::string why);

  Tools programs;
  Input loaded;
  Mailbox mailbox;
  std::unique_ptr<llvm::StdThreadPool> threads;
  std::unique_ptr<EngineProcess> engine;
  Checkpoints checkpoints;
  std::map<JobId, Pending> jobs;
  std::map<JobId, std::function<void()>> computations;
  JobId lastJob = 0;
  std::string fate;
  bool works = false;
};

} // namespace inlinescope
