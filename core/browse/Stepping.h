// Finds the step that a move of the cursor leads to.

#pragma once

#include "core/browse/FunctionNames.h"
#include "core/session/Breakpoint.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace inlinescope {

enum class Direction : uint8_t { Backward, Forward };

/// The nearest step beyond `from` that is `wanted`, or `none`.
StepIndex findStep(const Trace &trace, StepIndex from, Direction direction,
                   llvm::function_ref<bool(StepIndex)> wanted);

/// The nearest step of this kind beyond `from`, or `none`.
StepIndex findStep(const Trace &trace, StepIndex from, Direction direction,
                   StepKind kind);

/// The first decision in `function`; else the first step about it, or about a
/// call to it; else `none`.
StepIndex firstStepOf(const Trace &trace, FunctionId function);

/// The nearest step beyond `from` that hits an enabled breakpoint, or `none`.
StepIndex findBreakpoint(const Trace &trace, StepIndex from,
                         Direction direction,
                         llvm::ArrayRef<Breakpoint> breakpoints,
                         FunctionNames &names);

/// The steps that hit the breakpoint, enabled or not.
std::vector<StepIndex> hitsOf(const Trace &trace, const Breakpoint &breakpoint,
                              FunctionNames &names);

/// Says what is wrong with a breakpoint whose value names nothing.
llvm::Error checkBreakpoint(const Trace &trace, const Breakpoint &breakpoint,
                            FunctionNames &names);

} // namespace inlinescope
