// What the engine needs of an inliner, and what it offers it in return.

#pragma once

#include "core/trace/Messages.h"
#include "core/trace/SiteTable.h"

#include <functional>
#include <memory>

namespace inlinescope {

/// Takes the steps of a run from a backend.
class Recorder {
public:
  virtual ~Recorder() = default;

  /// They may change inside `begin`, though only in ways that would have left
  /// all earlier steps as they were.
  virtual const Settings &settings() const = 0;
  /// The index of the step that is open, or else of the next one.
  virtual StepIndex index() const = 0;

  virtual void outlined(Outline outline) = 0;
  /// Opens a step. Call it while the IR is whole and before the step changes
  /// it: the process may fork, print the IR or end here. If the inliner
  /// crashes, the record is sent as it stands.
  virtual StepRecord &begin(StepKind kind, FunctionId function,
                            FunctionId callee = none) = 0;
  /// Closes the open step, once the IR is whole again.
  virtual void end() = 0;
};

class Backend {
public:
  virtual ~Backend() = default;

  // These two may read only the settings that reach parsing.

  /// Returns the number of chunks. `input` must outlive the backend.
  virtual uint32_t split(const LoadRequest &input,
                         const Settings &settings) = 0;
  /// Parses and verifies a chunk that exists.
  virtual std::optional<Problem> load(const Settings &settings) = 0;

  /// Before `run`, where the outline has shown the module to be sliceable.
  virtual std::optional<Problem> slice(const Slice & /*slice*/) {
    return Problem{"this module cannot be sliced"};
  }

  /// Runs the inliner, once.
  virtual Outcome run(Recorder &recorder) = 0;
  /// The recorder's settings changed in the middle of `run`.
  virtual void settingsChanged() = 0;

  // The rest may be called from inside `Recorder::begin` and `end`.

  virtual const SiteTable &sites() const = 0;
  /// A function, or the module for `none`.
  virtual IrText print(FunctionId function, const Settings &settings) = 0;
  virtual std::optional<Problem> verify(FunctionId function) = 0;
  /// For the decision that is ending: its ops in the latest prints of its
  /// caller and callee.
  virtual Marks marks() = 0;
  /// For the refusal that is ending. It may disturb or crash the run.
  virtual Blockers askBlockers() = 0;

  /// For LLVM's decision that has just begun, as `CostTask` describes. It
  /// spoils the run.
  virtual IrText printCosts() { return {}; }

  /// Instead of `run`.
  virtual CutReply cut(const CutTask &task) = 0;
};

using BackendFactory = std::function<std::unique_ptr<Backend>(InlinerKind)>;

} // namespace inlinescope
