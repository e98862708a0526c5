#include "core/engine/Errand.h"

#include "llvm/ADT/DenseMap.h"

namespace inlinescope {
namespace {

using Clock = std::chrono::steady_clock;

const StepRecord &recordOf(const Reply &open) {
  return std::get<StepRecord>(open.body);
}

class Recording final : public Errand {
public:
  Recording(RecordTask task, const Means &means, Clock::duration pace)
      : Errand(means), task(task), pace(pace), due(Clock::now() + pace) {}

  bool wantsCheckpoint(StepIndex, bool landmark) override {
    if (!task.leaveCheckpoints || (!landmark && Clock::now() < due))
      return false;
    // Each checkpoint slows the run through copy-on-write, so at a fixed pace
    // they would feed on themselves.
    pace += pace / 8;
    due = Clock::now() + pace;
    return true;
  }

  void outlined(Outline &&outline) override {
    means.outbox.send(std::move(outline));
    means.outbox.flush();
  }

  void before(StepIndex, const Reply &open, FunctionId) override {
    means.outbox.setLastWords(&open);
  }

  void after(StepIndex, const Reply &open) override {
    means.outbox.setLastWords(nullptr);
    means.outbox.send(open);
  }

  void ended(const Outcome &outcome) override {
    if (task.printResult && outcome.status == Status::Finished)
      means.outbox.send(means.backend.print(none, means.settings));
    means.outbox.send(outcome);
  }

private:
  RecordTask task;
  Clock::duration pace;
  Clock::time_point due;
};

class Viewing final : public Errand {
public:
  Viewing(ViewTask task, const Means &means) : Errand(means), task(task) {}

  bool wantsCheckpoint(StepIndex step, bool) override {
    return step == task.checkpointAt;
  }

  void before(StepIndex step, const Reply &open, FunctionId callee) override {
    if (step < task.from || !task.withIr)
      return;
    view = {step};
    view.before = textOf(recordOf(open).step.function);
    view.callee = callee == none ? none : textOf(callee);
    // If the step crashes, the IR before it is what the user wants most.
    partial = {open.job, view};
    means.outbox.setLastWords(&partial);
  }

  void after(StepIndex step, const Reply &open) override {
    if (step < task.from)
      return;
    const StepRecord &record = recordOf(open);
    if (task.withIr)
      sendView(record);
    const std::optional<Decision> &decision = record.decision;
    if (decision && !decision->inlined() &&
        info(decision->reason).stage != Stage::NeverConsidered) {
      means.outbox.send(Probing{step});
      Blockers blockers = means.backend.askBlockers();
      means.outbox.send(BlockersReply{step,
                                      means.backend.sites().key(decision->site),
                                      decision->reason, std::move(blockers)});
    }
    if (step + 1 >= task.to || bytesPrinted > byteBudget)
      means.outbox.flushAndExit();
    if (step == task.from)
      means.outbox.flush();
  }

private:
  static constexpr size_t byteBudget = 16 << 20;

  void sendView(const StepRecord &record) {
    view.after = view.before;
    if (record.decision)
      std::get<ViewReply>(partial.body).marks = view.marks =
          means.backend.marks();
    if (record.step.kind == StepKind::Erase) {
      view.after = none;
    } else if (record.step.kind == StepKind::Simplify ||
               (record.decision && record.decision->inlined())) {
      // Other functions may have changed too: the callee, and any around it.
      sent.clear();
      view.after = textOf(record.step.function);
    }
    means.outbox.setLastWords(nullptr);
    means.outbox.send(view);
  }

  uint32_t textOf(FunctionId function) {
    auto [entry, isNew] = sent.try_emplace(function, textsSent);
    if (isNew) {
      IrText text = means.backend.print(function, means.settings);
      bytesPrinted += text.bytes();
      ++textsSent;
      means.outbox.send(std::move(text));
    }
    return entry->second;
  }

  ViewTask task;
  ViewReply view;
  Reply partial;
  /// The number of each function's text, while that is current.
  llvm::DenseMap<FunctionId, uint32_t> sent;
  uint32_t textsSent = 0;
  size_t bytesPrinted = 0;
};

class Printing final : public Errand {
public:
  Printing(PrintTask task, const Means &means) : Errand(means), task(task) {}

  void before(StepIndex step, const Reply &open, FunctionId) override {
    if (step > task.step && recordOf(open).step.kind != StepKind::Erase)
      printAndExit();
  }

  void after(StepIndex step, const Reply &open) override {
    // Inliners erase functions only after the steps that announce it.
    if (step == task.step && recordOf(open).step.kind != StepKind::Erase)
      printAndExit();
  }

  void ended(const Outcome &) override { printAndExit(); }

private:
  void printAndExit() {
    means.outbox.send(means.backend.print(task.function, means.settings));
    means.outbox.flushAndExit();
  }

  PrintTask task;
};

class Costing final : public Errand {
public:
  Costing(CostTask task, const Means &means) : Errand(means), task(task) {}

  void before(StepIndex step, const Reply &, FunctionId) override {
    if (step != task.step)
      return;
    means.outbox.send(means.backend.printCosts());
    means.outbox.flushAndExit();
  }

private:
  CostTask task;
};

class Auditing final : public Errand {
public:
  Auditing(AuditTask task, const Means &means)
      : Errand(means), task(std::move(task)) {}

  void after(StepIndex step, const Reply &open) override {
    if (next < task.steps.size() && step == task.steps[next]) {
      means.outbox.send(Probing{step});
      means.outbox.send(
          Verdict{step, means.backend.verify(recordOf(open).step.function)});
      ++next;
    }
    if (next == task.steps.size())
      means.outbox.flushAndExit();
  }

private:
  AuditTask task;
  size_t next = 0;
};

class Cutting final : public Errand {
public:
  Cutting(CutTask task, const Means &means)
      : Errand(means), task(std::move(task)) {}

  void loaded() override {
    means.outbox.send(means.backend.cut(task));
    means.outbox.flushAndExit();
  }

private:
  CutTask task;
};

} // namespace

std::unique_ptr<Errand> Errand::create(const Task &task, const Means &means,
                                       std::chrono::nanoseconds pace) {
  if (const auto *record = std::get_if<RecordTask>(&task))
    return std::make_unique<Recording>(*record, means, pace);
  if (const auto *view = std::get_if<ViewTask>(&task))
    return std::make_unique<Viewing>(*view, means);
  if (const auto *print = std::get_if<PrintTask>(&task))
    return std::make_unique<Printing>(*print, means);
  if (const auto *costs = std::get_if<CostTask>(&task))
    return std::make_unique<Costing>(*costs, means);
  if (const auto *audit = std::get_if<AuditTask>(&task))
    return std::make_unique<Auditing>(*audit, means);
  return std::make_unique<Cutting>(std::get<CutTask>(task), means);
}

} // namespace inlinescope
