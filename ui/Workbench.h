// What all panels share: the session, one view of it for each frame, and the
// state that more than one of them reads.

#pragma once

#include "core/browse/Digester.h"
#include "core/browse/EditedInput.h"
#include "core/browse/LessonPlayer.h"
#include "core/browse/Places.h"
#include "core/browse/Preferences.h"
#include "core/browse/SourceFiles.h"

namespace inlinescope {

/// The callbacks are among the lists only while a lesson takes their place.
enum class ListTab : uint8_t { Overview, Steps, Breakpoints, Callbacks };
enum class CentreTab : uint8_t { Graph, Compare, Input };
enum class SideTab : uint8_t { Callee, Source, Function };

struct Tabs {
  ListTab list = ListTab::Steps;
  CentreTab centre = CentreTab::Graph;
  SideTab side = SideTab::Callee;
  /// The callee has LLVM's cost beside each instruction.
  bool showsCosts = false;
};

/// Whatever changes the session waits for the end of the frame, so that every
/// panel draws the same run and step.
class Workbench {
public:
  Workbench(Tools tools, Wake wake);

  /// Opens an input, a saved session or a lesson. Unsaved edits are lost, so
  /// ask the user first.
  void open(const std::string &path, const Settings &settings = {});

  void beginFrame();
  void endFrame();
  void later(std::function<void()> action);

  // This frame's view of the session.

  bool hasRun() const { return shownRun && shownRun->trace.begun(); }
  /// These need `hasRun`.
  const Run &run() const { return *shownRun; }
  const RunRef &runRef() const { return shownRun; }
  const Trace &trace() const { return shownRun->trace; }
  llvm::StringRef nameOf(FunctionId function);
  /// What the run's sizes count: "ops" or "instructions".
  std::string units() const;
  /// That of the shown run, or else the one that the input is likely to get.
  InlinerKind inliner() const;

  /// Null unless the latest file was refused by its compiler.
  const Problem *compileError() const;

  StepIndex cursor() const { return shownStep; }
  /// Null unless the cursor is on a decision.
  const Decision *decision() const;
  /// Null until the engine has produced it.
  const StepView *view() const { return shownView ? &*shownView : nullptr; }
  const Digest &digest() const { return digester.digest(); }
  /// Changes with the digest, which while a run grows is a few times a second.
  uint64_t revision() const { return digester.revision(); }
  /// Whether the cursor has stayed long enough to be worth costly questions.
  bool cursorRests() const;

  // Moving. Each ignores `none`.

  void seek(StepIndex step);
  /// The same, as a move that "back" returns from.
  void jump(StepIndex step);
  void go(Direction direction);
  bool canGo(Direction direction) const { return places.canGo(direction); }

  /// Shows a function beside the caller, and in the graph.
  void inspect(FunctionId function);
  FunctionId inspected() const { return inspectedFunction; }
  /// Shows a line in the source pane, until the cursor moves.
  void showSource(SourceLocation location);
  /// The line that the source pane is to show.
  SourceLocation sourceLocation() const;

  void apply(Settings settings, bool amend = false);
  void flip(SiteId site);
  /// Adds it, or takes it away if it is there.
  void toggleBreakpoint(const Breakpoint &breakpoint);

  /// Says something in the status bar for a while.
  void announce(std::string text);
  /// Shows an error until the user dismisses it. Returns whether there was one.
  bool report(llvm::Error error);

  const Wake wake;
  Session session;
  EditedInput document;
  Preferences preferences;
  FunctionNames names;
  SourceFiles sources;

  std::optional<LessonPlayer> lesson;

  Tabs tabs;
  /// The start screen covers what is open.
  bool showsStart = false;
  bool presenting = false;
  /// What the graph shows, or last showed, of this input.
  std::vector<FunctionId> functionsInGraph;
  bool playing = false;
  double decisionsPerSecond = 2;
  /// While the user goes through a decision, the check that they are at.
  std::optional<size_t> currentCheck;
  /// Asks the list in front to give its search field the keyboard.
  bool wantsSearch = false;
  /// Asks the callbacks to scroll to the control of this flag.
  std::string wantedSetting;
  std::string announcement;
  double announcedAt = 0;
  std::string error;

private:
  void welcomeInput();
  void followLesson();
  void followFunctions(const Trace &previous);
  void greet();
  void refreshDigest();
  void play();

  RunRef shownRun;
  StepIndex shownStep = none;
  std::optional<StepView> shownView;
  Digester digester;
  double digestedAt = 0;
  double polledAt = 0;

  std::vector<std::function<void()>> actions;
  /// It begins once its input is open.
  std::optional<Lesson> arrivingLesson;
  Places places;
  double movedAt = 0;
  /// The user has not moved since opening, so the window may still do so.
  bool untouched = false;
  FunctionId inspectedFunction = none;
  SourceLocation chosenSource;
  uint64_t sourcesRevision = 0;
};

} // namespace inlinescope
