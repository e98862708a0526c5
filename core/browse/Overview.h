// Answers "what stayed, and why" for a whole run.

#pragma once

#include "core/browse/StepSearch.h"
#include "core/session/Run.h"

namespace inlinescope {

struct CalleeGroup {
  llvm::StringRef name;
  /// The last decision of each call.
  std::vector<StepIndex> steps;
};

struct ReasonGroup {
  Reason reason;
  size_t calls = 0;
  std::vector<CalleeGroup> callees;
  /// What lies behind the most of these refusals, where that was checked, and
  /// behind how many.
  Name cause;
  size_t callsWithCause = 0;

  /// As a clause: the reason's summary, and the cause.
  std::string summary() const;
};

struct Growth {
  FunctionId function;
  uint32_t opsBefore;
  uint32_t opsAfter;

  int64_t added() const { return int64_t{opsAfter} - opsBefore; }
};

enum class GroupOrder : uint8_t { MostCalls, FewestCalls, Name, NameReversed };

/// The last decision of each call that is left: in the final IR, or so far.
std::vector<StepIndex> keptCalls(const Run &run);
size_t inlinedCount(const Trace &trace);

/// Groups those of `steps` that match by reason, then callee.
std::vector<ReasonGroup> groupByReason(const Trace &trace,
                                       llvm::ArrayRef<StepIndex> steps,
                                       StepSearch &search, GroupOrder order,
                                       FunctionNames &names);

/// The matching functions that are left and grew to `ops`, those that grew most
/// first.
std::vector<Growth> largestGrowth(const Trace &trace,
                                  llvm::ArrayRef<uint32_t> ops,
                                  StepSearch &search, size_t limit);

} // namespace inlinescope
