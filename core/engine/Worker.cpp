#include "core/engine/Worker.h"

#include "core/engine/Errand.h"
#include "core/engine/LlvmOptions.h"
#include "core/engine/SliceWeights.h"
#include "core/trace/Wire.h"
#include "core/trace/Wording.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

namespace inlinescope {
namespace {

using Clock = std::chrono::steady_clock;

class Worker final : public Recorder {
public:
  explicit Worker(const Spawner &spawner)
      : spawner(spawner), standardError(::dup(2)) {}

  [[noreturn]] void serve(Descriptor socket, const BackendFactory &makeBackend,
                          const LoadRequest &input) {
    awaitJob(std::move(socket));
    backend = makeBackend(current.inlinerFor(input.isLlvmIr));
    Clock::time_point start = Clock::now();
    load(input);
    // Inlining takes some multiple of parsing, so this spaces a handful of
    // checkpoints over a run of any size.
    pace = std::max<Clock::duration>(pace, (Clock::now() - start) * 3 / 4);
    firstPace = pace;
    startErrand();
    offerCheckpoint(/*landmark=*/true);
    errand->loaded();
    if (job.slice)
      if (std::optional<Problem> problem = backend->slice(*job.slice))
        stop({Status::BadInput, std::move(*problem)});

    applyLlvmOptions(current);
    // The run may return in a fork that has another errand.
    Outcome outcome = backend->run(*this);
    errand->ended(outcome);
    outbox.flushAndExit();
  }

  const Settings &settings() const override { return current; }
  StepIndex index() const override { return nextStep; }

  void outlined(Outline outline) override {
    inputOps = outline.ops;
    if (outline.isSliceable)
      weights.emplace(outline);
    errand->outlined(std::move(outline));
  }

  StepRecord &begin(StepKind kind, FunctionId function,
                    FunctionId callee) override {
    // Where slices serve, the one checkpoint after setting up is for the
    // changes that reach too far for them.
    bool landmark = isOverBudget() || (nextStep == 1 && sliceWouldDo());
    if (nextStep > 0 && (landmark || !sliceWouldDo()) &&
        offerCheckpoint(landmark))
      backend->settingsChanged();
    if (isOverBudget())
      stop({Status::OverBudget,
            {.message = phrase("the module grew from {0} to {1} ops, past the "
                               "budget of {2}",
                               inputOps, moduleOps, current.opBudget(inputOps)),
             .flag = "--max-ops"},
            nextStep - 1});
    open.job = job.id;
    StepRecord &record = open.body.emplace<StepRecord>(Step{kind, function});
    errand->before(nextStep, open, callee);
    return record;
  }

  void end() override {
    const StepRecord &record = std::get<StepRecord>(open.body);
    moduleOps = record.step.moduleOps;
    if (weights)
      weights->note(record);
    errand->after(nextStep, open);
    ++nextStep;
  }

private:
  void load(const LoadRequest &input) {
    uint32_t chunks = backend->split(input, current);
    outbox.send(InputSplit{chunks});
    if (current.chunk > chunks)
      stop(
          {Status::BadInput,
           {.message = phrase(
                "--chunk: {0} has {1}{2}", input.name, counted(chunks, "chunk"),
                current.splitInputFile ? "" : " without --split-input-file"),
            .flag = "--chunk"}});
    if (std::optional<Problem> problem = backend->load(current))
      stop({Status::BadInput, std::move(*problem)});
  }

  bool isOverBudget() const { return moduleOps > current.opBudget(inputOps); }

  bool sliceWouldDo() const {
    return slicesServe && weights && !weights->isHeavy();
  }

  [[noreturn]] void stop(Outcome outcome) {
    outbox.send(std::move(outcome));
    outbox.flushAndExit();
  }

  void startErrand() {
    errand = Errand::create(job.task, {*backend, outbox, current}, pace);
  }

  /// Returns true in a worker that has resumed from the checkpoint.
  bool offerCheckpoint(bool landmark) {
    if (!errand->wantsCheckpoint(nextStep, landmark))
      return false;
    outbox.flush();
    std::optional<Descriptor> socket = llvm::expectedToOptional(
        spawner.spawn({Birth::Role::Checkpoint, job.id, nextStep}));
    // A run can do without a checkpoint that the system refuses.
    if (!socket || !*socket)
      return false;
    outbox.close();
    // Free pages would otherwise stay here once the run has reused them.
    ::malloc_trim(0);
    awaitJob(std::move(*socket));
    // A what-if is waited for, and has the checkpoints of its past besides.
    pace = std::max(pace, 5 * firstPace);
    startErrand();
    return true;
  }

  /// Pauses this process for good, and returns in a fork of it for each job.
  void awaitJob(Descriptor socket) {
    FrameBuffer requests;
    while (requests.readFrom(socket.get())) {
      while (std::optional<llvm::StringRef> frame = requests.next()) {
        job = std::get<Job>(llvm::cantFail(decodeRequest(*frame)));
        std::optional<Descriptor> channel = llvm::expectedToOptional(
            spawner.spawn({Birth::Role::Worker, job.id}));
        // The root reports the job as lost once this process is gone.
        if (!channel)
          ::_exit(1);
        if (*channel)
          return becomeWorker(std::move(*channel));
      }
    }
    ::_exit(0);
  }

  void becomeWorker(Descriptor channel) {
    outbox.open(std::move(channel), job.id);
    current = llvm::cantFail(parseArguments(job.settings));
    bool recording = std::holds_alternative<RecordTask>(job.task) && !job.slice;
    slicesServe = recording && allowsSlices(current);
    // What passes print is shown once, not again whenever a run is revisited.
    Descriptor nowhere(::open("/dev/null", O_WRONLY));
    for (int stream : {STDOUT_FILENO, STDERR_FILENO})
      ::dup2(recording ? standardError.get() : nowhere.get(), stream);
  }

  const Spawner &spawner;
  std::unique_ptr<Backend> backend;
  Descriptor standardError;
  Outbox outbox;
  Job job;
  Settings current;
  std::unique_ptr<Errand> errand;
  Clock::duration pace = std::chrono::milliseconds(20);
  Clock::duration firstPace{};
  /// The session will slice this run, rather than need checkpoints all along.
  bool slicesServe = false;
  std::optional<SliceWeights> weights;
  Reply open;
  StepIndex nextStep = 0;
  uint32_t inputOps = 0;
  uint32_t moduleOps = 0;
};

} // namespace

void serveFreshStart(Descriptor socket, const Spawner &spawner,
                     const BackendFactory &makeBackend,
                     const LoadRequest &input) {
  Worker(spawner).serve(std::move(socket), makeBackend, input);
}

} // namespace inlinescope
