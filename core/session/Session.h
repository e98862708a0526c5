// What the window shows and changes: one input, its runs, and a cursor. No call
// waits for the engine; `poll` takes in what it has produced.

#pragma once

#include "core/session/Breakpoint.h"
#include "core/session/Fix.h"
#include "core/session/Impact.h"
#include "core/session/Input.h"
#include "core/session/Run.h"
#include "core/session/StepView.h"
#include "core/session/Tools.h"

#include <chrono>
#include <functional>

namespace inlinescope {

struct NamedRun {
  std::string name;
  RunRef run;
};

/// Use from one thread. Pointers that it returns last until the next call of a
/// non-const member; a `RunRef` or `IrTextRef` lasts as long as it is held.
class Session {
public:
  /// `wake` is called, on another thread, whenever `poll` has work to do.
  explicit Session(Tools tools, std::function<void()> wake = {});
  ~Session();

  /// Returns whether anything changed. What it has no time for by `deadline`
  /// waits for the next call.
  bool poll(std::chrono::steady_clock::time_point deadline =
                std::chrono::steady_clock::time_point::max());
  /// Whether anything that was asked for is still to come.
  bool busy() const;
  /// Polls until nothing is.
  void waitUntilIdle();

  // The input. What is open stays open until its successor has been parsed.

  /// Opens IR, a source file or a saved session, and starts afresh with
  /// `settings`.
  void open(llvm::StringRef path, const Settings &settings = {});
  void open(Input input, const Settings &settings = {});
  /// Replaces the input, and keeps the switches, named runs and position.
  void reload(Input input);
  /// Compiles `source`, or else `latestSource`, with `flags` from now on. If
  /// that file is the one that is open, this is a `reload`.
  void recompile(std::vector<std::string> flags, llvm::StringRef source = "");
  /// The source file that is being opened or was just refused, or else that of
  /// the open input; empty where there is none.
  const std::string &latestSource() const;
  const Tools &tools() const;
  bool opening() const;
  /// Null while nothing is open.
  const Input *input() const;
  /// Why the latest input or settings were refused; null if they were not.
  const Problem *refusal() const;
  void dismissRefusal();
  llvm::Error save(llvm::StringRef path) const;
  /// For the user: what was withheld from a saved session, and whether it
  /// replays unlike its recording.
  const std::vector<std::string> &notices() const;

  // Switches. `run` changes to the replay once that reaches the cursor's site.

  const Settings &settings() const;
  /// With `amend`, as while a slider is dragged, the change joins the previous
  /// one in the undo history.
  void apply(const Settings &settings, bool amend = false);
  /// Keeps the call if it was inlined and forces it if not; where a rule for
  /// this very site is the cause, removes that rule.
  void flip(SiteId site);
  bool canUndo() const;
  bool canRedo() const;
  void undo();
  void redo();
  /// Goes back to the stock switches; how the input is read stays.
  void reset();
  /// Whether the shown run is not yet the complete run for `settings`.
  bool replaying() const;
  /// Stops opening or replaying, and keeps the steps so far.
  void cancel();
  /// Runs the current settings again, after a cancel or a crash.
  void rerun();

  // Runs.

  /// The run that is shown; null while nothing is open.
  RunRef run() const;
  /// The first is always "stock".
  const std::vector<NamedRun> &namedRuns() const;
  /// Keeps the shown run, in place of any other of that name but "stock".
  void keepRun(std::string name);
  void forgetRun(size_t index);
  /// The named run that the shown one is compared with.
  size_t baseline() const;
  void setBaseline(size_t index);
  /// A replay is then shown only once `gate`, asked at each `poll`, agrees.
  void setGate(std::function<bool(const RunRef &)> gate);

  // The cursor.

  /// `none` while the shown run has no steps.
  StepIndex cursor() const;
  /// Clamps to the steps that there are.
  void seek(StepIndex step);
  std::vector<Breakpoint> &breakpoints();

  // Produced on demand: each returns null until it has an answer, so ask again
  // after `poll`.

  /// The IR around the cursor.
  const StepView *view();
  /// A function of the shown run as it is after the cursor's step.
  IrTextRef functionText(FunctionId function);
  /// The module at the end of a run that finished.
  IrTextRef finalText(const RunRef &run);
  /// For LLVM's decision at the cursor, what each instruction of the callee
  /// adds to the cost.
  IrTextRef costText();
  /// For the refusal at the cursor. The report fills until it is `done`.
  const FixReport *fixes();
  /// For the decision at the cursor, once the shown run has finished.
  const Impact *impact();

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace inlinescope
