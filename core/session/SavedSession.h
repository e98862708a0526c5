// The `.inlinescope` file. It holds the input and each run's settings, from
// which the runs follow, and enough of each run to tell if a replay differs.

#pragma once

#include "core/session/Breakpoint.h"
#include "core/session/Input.h"
#include "core/session/Run.h"

namespace inlinescope {

/// What a run came to.
struct RunSummary {
  std::string status;
  int64_t decisions = 0;
  int64_t inlined = 0;
  int64_t ops = 0;
  /// Of every decision's site and reason.
  std::string digest;

  /// Unset for a run whose end depends on the machine or the user.
  static std::optional<RunSummary> of(const Run &run);
  bool operator==(const RunSummary &) const = default;
};

struct SavedRun {
  /// Empty for the run that was shown.
  std::string name;
  Settings settings;
  std::optional<RunSummary> summary;

  /// A sentence if `replay`, which is done, differs from the recording.
  std::optional<std::string> differenceFrom(const Run &replay) const;
};

struct SavedSession {
  Input input;
  SavedRun shown;
  /// Without "stock".
  std::vector<SavedRun> namedRuns;
  std::string baseline = "stock";
  StepIndex cursor = none;
  std::vector<Breakpoint> breakpoints;
  /// Not saved: what `read` left out of the settings, for the user.
  std::vector<std::string> notices;

  std::string serialize() const;
  /// Gives the shown run other settings, which the recording is then not of.
  void change(Settings settings);

  /// `file` is a session, or else MLIR, which becomes one. `settings` go on top
  /// of any that were saved.
  static llvm::Expected<SavedSession> read(Input file,
                                           const Settings &settings = {});
};

} // namespace inlinescope
