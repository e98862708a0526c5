#include "core/browse/Stepping.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// A breakpoint with its value looked up, so that testing a step is cheap.
class Condition {
public:
  Condition(const Trace &trace, const Breakpoint &breakpoint,
            FunctionNames &names)
      : trace(trace), kind(breakpoint.kind), dialect(breakpoint.value),
        reason(reasonNamed(breakpoint.value)) {
    if (uint32_t ops = 0;
        !llvm::StringRef(breakpoint.value).getAsInteger(10, ops))
      growth = ops;
    if (kind == Breakpoint::Kind::Caller || kind == Breakpoint::Kind::Callee)
      for (const Function &function : trace.outline().functions)
        functions.push_back(names.isCalled(function, breakpoint.value));
  }

  bool holdsAt(StepIndex index) const {
    const Decision *decision = trace.decision(index);
    if (!decision)
      return false;
    const Site &site = trace.sites()[decision->site];
    switch (kind) {
    case Breakpoint::Kind::Caller:
      return site.caller != none && functions[site.caller];
    case Breakpoint::Kind::Callee:
      return site.callee != none && functions[site.callee];
    case Breakpoint::Kind::Reason:
      return decision->reason == reason;
    case Breakpoint::Kind::Dialect:
      return decision->fault.dialect == dialect ||
             decision->callDialect == dialect ||
             decision->regionDialect == dialect ||
             llvm::is_contained(decision->opDialects, dialect);
    case Breakpoint::Kind::Growth:
      return growth && trace.step(index).opsAdded >= *growth;
    }
    return false;
  }

  /// What the value should have been; empty where it is fine.
  llvm::StringRef expectation() const {
    switch (kind) {
    case Breakpoint::Kind::Caller:
    case Breakpoint::Kind::Callee:
      return llvm::is_contained(functions, true) ? ""
                                                 : "a function of this module";
    case Breakpoint::Kind::Reason:
      return reason ? "" : "a reason";
    case Breakpoint::Kind::Dialect:
      return llvm::any_of(
                 trace.outline().dialects,
                 [&](const DialectUse &use) { return use.name == dialect; })
                 ? ""
                 : "a dialect of this module";
    case Breakpoint::Kind::Growth:
      return growth ? "" : "a number of ops";
    }
    return "";
  }

private:
  const Trace &trace;
  Breakpoint::Kind kind;
  Name dialect;
  std::optional<Reason> reason;
  std::optional<int64_t> growth;
  std::vector<bool> functions;
};

} // namespace

StepIndex findStep(const Trace &trace, StepIndex from, Direction direction,
                   llvm::function_ref<bool(StepIndex)> wanted) {
  // `none` is one before step 0, so both ends fall outside the trace.
  StepIndex stride = direction == Direction::Forward ? 1 : -1;
  for (StepIndex index = from + stride; index < trace.size(); index += stride)
    if (wanted(index))
      return index;
  return none;
}

StepIndex findStep(const Trace &trace, StepIndex from, Direction direction,
                   StepKind kind) {
  return findStep(trace, from, direction, [&](StepIndex index) {
    return trace.step(index).kind == kind;
  });
}

StepIndex firstStepOf(const Trace &trace, FunctionId function) {
  StepIndex mention = none;
  for (StepIndex index = 0; index < trace.size(); ++index) {
    const Decision *decision = trace.decision(index);
    bool inside = trace.step(index).function == function;
    if (inside && decision)
      return index;
    if (inside ||
        (decision && trace.sites()[decision->site].callee == function))
      mention = std::min(mention, index);
  }
  return mention;
}

StepIndex findBreakpoint(const Trace &trace, StepIndex from,
                         Direction direction,
                         llvm::ArrayRef<Breakpoint> breakpoints,
                         FunctionNames &names) {
  std::vector<Condition> conditions;
  for (const Breakpoint &breakpoint : breakpoints)
    if (breakpoint.enabled)
      conditions.emplace_back(trace, breakpoint, names);
  return findStep(trace, from, direction, [&](StepIndex index) {
    return llvm::any_of(conditions, [&](const Condition &condition) {
      return condition.holdsAt(index);
    });
  });
}

std::vector<StepIndex> hitsOf(const Trace &trace, const Breakpoint &breakpoint,
                              FunctionNames &names) {
  Condition condition(trace, breakpoint, names);
  std::vector<StepIndex> hits;
  llvm::copy_if(trace.decisionSteps(), std::back_inserter(hits),
                [&](StepIndex index) { return condition.holdsAt(index); });
  return hits;
}

llvm::Error checkBreakpoint(const Trace &trace, const Breakpoint &breakpoint,
                            FunctionNames &names) {
  llvm::StringRef expected = Condition(trace, breakpoint, names).expectation();
  if (expected.empty())
    return llvm::Error::success();
  return llvm::createStringError("'" + breakpoint.value + "' is not " +
                                 expected);
}

} // namespace inlinescope
