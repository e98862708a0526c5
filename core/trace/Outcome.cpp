#include "core/trace/Outcome.h"

namespace inlinescope {

llvm::StringRef statusName(Status status) {
  switch (status) {
  case Status::Running:
    return "running";
  case Status::Finished:
    return "finished";
  case Status::Crashed:
    return "crashed";
  case Status::InvalidIr:
    return "invalid-ir";
  case Status::PassFailed:
    return "pass-failed";
  case Status::OverBudget:
    return "over-budget";
  case Status::BadInput:
    return "bad-input";
  case Status::Cancelled:
    return "cancelled";
  }
  return "";
}

} // namespace inlinescope
