// How a run ended.

#pragma once

#include "core/trace/Outline.h"

#include <string>

namespace inlinescope {

enum class Status : uint8_t {
  Running,
  Finished,
  Crashed,
  InvalidIr,
  /// A pass of a pipeline gave up, and left valid IR.
  PassFailed,
  OverBudget,
  /// The input or a setting was refused, so the inliner never started.
  BadInput,
  Cancelled,
  Last = Cancelled
};

/// As in JSON: "invalid-ir".
llvm::StringRef statusName(Status status);

/// Something that went wrong, worded for the user.
struct Problem {
  /// One line, without the location.
  std::string message;
  /// For bad input, a place in the input file.
  SourceLocation location;
  /// The op at fault, where one is known.
  Name op;
  /// The flag whose value is at fault or is the limit, as in "--max-ops".
  std::string flag;
  /// As a compiler prints it, with the source line and any notes. May be empty.
  std::string rendered;

  INLINESCOPE_FIELDS(message, location, op, flag, rendered)
};

struct Outcome {
  Status status = Status::Running;
  Problem problem;
  /// The step to blame for a failure, or `none`.
  StepIndex culprit = none;
  /// The site of each call op in the final IR, in the order of the text.
  std::vector<SiteId> remaining;
  /// Where the inliner did not do what our model of it predicted.
  std::vector<std::string> warnings;

  INLINESCOPE_FIELDS(status, problem, culprit, remaining, warnings)
};

} // namespace inlinescope
