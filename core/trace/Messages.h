// What the session and the engine say to each other. The session asks for
// jobs. Each job is one process that executes the run, from its start or from a
// checkpoint, and reports what its task asks for.

#pragma once

#include "core/trace/IrText.h"
#include "core/trace/Outcome.h"
#include "core/trace/Slice.h"

#include <variant>

namespace inlinescope {

/// Raise it with any change to a message or a record.
inline constexpr uint32_t protocolVersion = 3;

using JobId = uint32_t;
using CheckpointId = uint32_t;

/// Always exists, and has not read the input yet.
inline constexpr CheckpointId freshStart = 0;

/// Replies: `InputSplit` and `Outline` unless resumed past them, `StepRecord`s,
/// `Outcome`, and with `printResult` the module as an `IrText` before the
/// outcome.
struct RecordTask {
  bool leaveCheckpoints = true;
  bool printResult = false;
  INLINESCOPE_FIELDS(leaveCheckpoints, printResult)
};

/// For each step from `from` up to `to`: with `withIr`, the `IrText`s not sent
/// yet and a `ViewReply`; then, for a refusal, a `Probing` and a
/// `BlockersReply`. With IR it stops early once it has printed a lot.
struct ViewTask {
  StepIndex from = 0;
  StepIndex to = none;
  bool withIr = true;
  /// Leave a checkpoint at this step on the way.
  StepIndex checkpointAt = none;
  INLINESCOPE_FIELDS(from, to, withIr, checkpointAt)
};

/// One `IrText`: the function, or the module for `none`, after `step`, or at
/// the end for `none`.
struct PrintTask {
  StepIndex step = none;
  FunctionId function = none;
  INLINESCOPE_FIELDS(step, function)
};

/// One `IrText`: for LLVM's decision at `step`, the callee with what each
/// instruction adds to the cost.
struct CostTask {
  StepIndex step = none;
  INLINESCOPE_FIELDS(step)
};

/// Verifies the step's function after each of `steps`, which are sorted. Sends
/// a `Probing` and a `Verdict` for each.
struct AuditTask {
  std::vector<StepIndex> steps;
  INLINESCOPE_FIELDS(steps)
};

/// The parts of a module that can be cut away, coarsest first.
enum class CutKind : uint8_t { Functions, Bodies, Ops, Last = Ops };

/// Runs no inliner. Removes `count` parts of the input, from the `first`, and
/// answers with a `CutReply`.
struct CutTask {
  CutKind kind = CutKind::Functions;
  uint32_t first = 0;
  uint32_t count = 0;
  /// If there are any, only functions go, and none with one of these symbols.
  std::vector<Name> spared;
  INLINESCOPE_FIELDS(kind, first, count, spared)
};

using Task =
    std::variant<RecordTask, ViewTask, PrintTask, AuditTask, CutTask, CostTask>;

/// The first request. Another ends all jobs and checkpoints, without a reply.
struct LoadRequest {
  std::string name;
  std::string contents;
  bool isLlvmIr = false;
  INLINESCOPE_FIELDS(name, contents, isLlvmIr)
};

struct Job {
  JobId id = 0;
  CheckpointId checkpoint = freshStart;
  /// As `toArguments` spells them.
  std::vector<std::string> settings;
  Task task;
  /// The job then runs on that alone, from the parsed input, and its replies
  /// number functions, sites and steps afresh.
  std::optional<Slice> slice;
  INLINESCOPE_FIELDS(id, checkpoint, settings, task, slice)
};

struct CancelRequest {
  JobId job = 0;
  INLINESCOPE_FIELDS(job)
};

struct DropRequest {
  CheckpointId checkpoint = 0;
  INLINESCOPE_FIELDS(checkpoint)
};

using Request = std::variant<LoadRequest, Job, CancelRequest, DropRequest>;

/// The first reply. Its place and fields never change, so that a mismatch of
/// versions can be told.
struct Hello {
  uint32_t protocol = protocolVersion;
  INLINESCOPE_FIELDS(protocol)
};

/// A job's first reply: its checkpoint was alive.
struct JobStarted {
  INLINESCOPE_FIELDS()
};

enum class Ending : uint8_t {
  Exited,
  Signalled,
  /// It was stopped at `--max-memory`.
  OverMemory,
  /// The system had no more to give.
  OutOfMemory,
  TimedOut,
  /// The job never started, because its checkpoint is gone.
  CheckpointLost,
  /// The whole engine is gone. Only the session reports this.
  EngineLost,
  Last = EngineLost
};

/// A job's last reply, unless it is cancelled.
struct JobEnded {
  Ending ending = Ending::Exited;
  /// The exit status, or the signal.
  int32_t code = 0;
  INLINESCOPE_FIELDS(ending, code)
};

/// The input has been split, and one of its chunks is about to be parsed.
struct InputSplit {
  uint32_t chunks = 1;
  INLINESCOPE_FIELDS(chunks)
};

/// The job left a paused copy of itself, in which `step` is the next step. At
/// step 0 the input is parsed and nothing more. May overtake earlier replies.
struct CheckpointMade {
  CheckpointId id = 0;
  StepIndex step = 0;
  INLINESCOPE_FIELDS(id, step)
};

/// Texts are numbered in the order in which the job sent them; `none` is none.
struct ViewReply {
  StepIndex step = none;
  uint32_t before = none;
  uint32_t after = none;
  uint32_t callee = none;
  Marks marks;
  INLINESCOPE_FIELDS(step, before, after, callee, marks)
};

/// `site` and `reason` let the session check the replay against its recording.
struct BlockersReply {
  StepIndex step = none;
  SiteKey site = 0;
  Reason reason = Reason::Unexplained;
  Blockers blockers;
  INLINESCOPE_FIELDS(step, site, reason, blockers)
};

/// The job turns from the run to a question about `step`. If it crashes before
/// its next reply, the question is to blame.
struct Probing {
  StepIndex step = none;
  INLINESCOPE_FIELDS(step)
};

struct Verdict {
  StepIndex step = none;
  std::optional<Problem> problem;
  INLINESCOPE_FIELDS(step, problem)
};

struct CutReply {
  /// How many parts of that kind the input has.
  uint32_t parts = 0;
  /// What is left, if it verifies.
  std::optional<std::string> module;
  INLINESCOPE_FIELDS(parts, module)
};

using ReplyBody =
    std::variant<Hello, JobStarted, JobEnded, CheckpointMade, InputSplit,
                 Outline, StepRecord, Outcome, IrText, ViewReply, BlockersReply,
                 Probing, Verdict, CutReply>;

struct Reply {
  JobId job = 0;
  ReplyBody body;
  INLINESCOPE_FIELDS(job, body)
};

} // namespace inlinescope
