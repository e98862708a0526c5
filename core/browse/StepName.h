// Names a step in words that hold in any run, as lessons do.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// `[before] WHAT [round N]`, where WHAT is `start`, `end`, `culprit`, a site,
/// or `scc`, `simplify` or `erase` and a function.
class StepName {
public:
  static llvm::Expected<StepName> parse(llvm::StringRef text);

  /// The first such step. The error says that the run has none.
  llvm::Expected<StepIndex> find(const Run &run) const;

private:
  StepIndex search(const Run &run) const;

  std::string spelling = "start";
  bool before = false;
  /// Unset for `start`, `end` and `culprit`, which are then the `subject`.
  std::optional<StepKind> kind;
  std::string subject = "start";
  SiteKey site = 0;
  /// 0 for any.
  uint32_t round = 0;
};

} // namespace inlinescope
