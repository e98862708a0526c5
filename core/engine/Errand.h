// What a worker does about the run that it executes: one class for each task.

#pragma once

#include "core/engine/Backend.h"
#include "core/engine/Outbox.h"

namespace inlinescope {

/// An errand ends the process as soon as it has what it came for.
class Errand {
public:
  struct Means {
    Backend &backend;
    Outbox &outbox;
    const Settings &settings;
  };

  /// `pace` is how long a run should go between two checkpoints.
  static std::unique_ptr<Errand> create(const Task &task, const Means &means,
                                        std::chrono::nanoseconds pace);

  explicit Errand(const Means &means) : means(means) {}
  virtual ~Errand() = default;

  /// Whether to leave a checkpoint before `step`. `landmark` is set where one
  /// is worth having however recent the last is.
  virtual bool wantsCheckpoint(StepIndex /*step*/, bool /*landmark*/) {
    return false;
  }
  virtual void loaded() {}
  virtual void outlined(Outline && /*outline*/) {}
  /// `open` holds the step's record, and lasts until `after` returns.
  virtual void before(StepIndex /*step*/, const Reply & /*open*/,
                      FunctionId /*callee*/) {}
  virtual void after(StepIndex /*step*/, const Reply & /*open*/) {}
  virtual void ended(const Outcome & /*outcome*/) {}

protected:
  Means means;
};

} // namespace inlinescope
