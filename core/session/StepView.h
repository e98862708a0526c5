// The IR around one step.

#pragma once

#include "core/trace/IrText.h"

#include <memory>

namespace inlinescope {

using IrTextRef = std::shared_ptr<const IrText>;

struct StepView {
  StepIndex step = none;
  /// The step's function. They are the same object where nothing changed.
  /// `after` is null where the function is erased, or the step broke the IR so
  /// badly that it cannot be printed.
  IrTextRef before;
  IrTextRef after;
  /// For a decision, the callee before the step, if there is one to show.
  IrTextRef callee;
  Marks marks;
  /// For a refusal, unless a hook crashed when it was asked out of turn.
  std::optional<Blockers> blockers;
  /// Why `before` is null, if it is.
  std::string unavailable;
};

} // namespace inlinescope
