// The IR and the answers that the engine produces on demand, by running to a
// step again.

#pragma once

#include "core/trace/Step.h"

#include <string>

namespace inlinescope {

/// A node of a location tree. A leaf has a `location`; any other node says
/// that the code at `callee` was inlined through the call at `caller`.
struct Origin {
  SourceLocation location;
  uint32_t callee = none;
  uint32_t caller = none;

  INLINESCOPE_FIELDS(location, callee, caller)
};

struct IrLine {
  /// Indexes `IrText::origins`; `none` where no op starts on the line.
  uint32_t origin = none;
  /// The decision that brought the op into this function. `none` where it was
  /// always there, or where its location does not tell.
  StepIndex broughtBy = none;

  INLINESCOPE_FIELDS(origin, broughtBy)
};

/// One function, or the module, printed.
struct IrText {
  FunctionId function = none;
  std::string text;
  /// By line, from 0. It may be shorter than the text, and is empty for the
  /// module.
  std::vector<IrLine> lines;
  /// A node refers only to earlier ones.
  std::vector<Origin> origins;

  size_t bytes() const {
    return text.size() + lines.size() * sizeof(IrLine) +
           origins.size() * sizeof(Origin);
  }
  /// Where the op on `line` was written, then each call that it was inlined
  /// through, up to `limit` entries.
  std::vector<SourceLocation> inlineStack(uint32_t line,
                                          size_t limit = 64) const;

  INLINESCOPE_FIELDS(function, text, lines, origins)
};

/// Lines, from 0, to highlight at a decision; `none` where there is none.
struct Marks {
  /// In the caller before the step.
  uint32_t callLine = none;
  /// The op at fault, in the caller before the step or in the callee.
  uint32_t callerFaultLine = none;
  uint32_t calleeFaultLine = none;

  INLINESCOPE_FIELDS(callLine, callerFaultLine, calleeFaultLine)
};

/// Every no that a refused call would get if the inliner did not stop at the
/// first. Asked in a copy of the run, so that asking cannot disturb it.
struct Blockers {
  /// In the inliner's order, the observed one first. Profitability is not
  /// among them: it follows from the decision's `CostFacts`.
  std::vector<Objection> objections;
  /// False where the region and op hooks cannot be asked, since the arguments
  /// do not fit the callee.
  bool hooksAsked = true;
  Name callDialect;
  Name regionDialect;
  std::vector<Name> opDialects;

  INLINESCOPE_FIELDS(objections, hooksAsked, callDialect, regionDialect,
                     opDialects)
};

} // namespace inlinescope
