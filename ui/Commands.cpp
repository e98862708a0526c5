#include "ui/Commands.h"

#include "core/session/StockCommand.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Menus.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

std::string Command::help() const {
  return shortcut.key ? (label + " (" + shortcut.label() + ")").str()
                      : label.str();
}

Commands::Commands(Workbench &bench, FileActions &files) : bench(bench) {
  addFileMenu(files);
  addStepMenu();
  addSwitchesMenu();
  addViewMenu();
  addTeachMenu();
  menu = "Help";
  add("Shortcuts", {GLFW_KEY_F1}, [this] { showsHelp = true; });
}

Command &Commands::add(llvm::StringRef label, KeyStroke shortcut,
                       std::function<void()> run,
                       std::function<bool()> enabled) {
  if (!enabled)
    enabled = [] { return true; };
  return commands.emplace_back(Command{menu, label, shortcut, std::move(run),
                                       std::move(enabled), nullptr,
                                       std::exchange(newGroup, false)});
}

void Commands::addFileMenu(FileActions &files) {
  auto hasInput = [this] { return bench.document.exists(); };
  auto hasRun = [this] { return bench.hasRun(); };
  menu = "File";
  add("Open…", ctrl(GLFW_KEY_O), [&files] { files.chooseAndOpen(); });
  add("New from clipboard", ctrl(GLFW_KEY_N), [&files] { files.paste(); });
  add(
      "Compile with other flags…", {}, [&files] { files.chooseCompileFlags(); },
      [this] { return !CompileDialog::sourceOf(bench).empty(); });
  newGroup = true;
  add(
      "Save input", ctrl(GLFW_KEY_S), [&files] { files.saveInput(); },
      hasInput);
  add("Save input as…", {}, [&files] { files.saveInputAs(); }, hasInput);
  add(
      "Save session…", ctrlShift(GLFW_KEY_S), [&files] { files.saveSession(); },
      hasRun);
  add(
      "Copy as command", ctrlShift(GLFW_KEY_C), [this] { copyAsCommand(); },
      hasRun);
  add(
      "Copy the stock tool's command", {}, [this] { copyStockCommand(); },
      hasRun);
  newGroup = true;
  Exports &exports = files.exports();
  auto canExport = [this, &exports] {
    return bench.hasRun() && !exports.busy();
  };
  add("Export the graph…", {}, [&exports] { exports.graph(); }, canExport);
  add(
      "Export the IR at this step…", {}, [&exports] { exports.ir(); },
      [this, canExport] { return canExport() && bench.cursor() != none; });
  add(
      "Export a report…", {}, [&exports] { exports.report(); },
      [this, canExport] { return canExport() && bench.run().done(); });
  add(
      "Export LLVM's remarks…", {}, [&exports] { exports.remarks(); },
      [this, canExport] {
        return canExport() && bench.inliner() == InlinerKind::Llvm;
      });
  newGroup = true;
  add("Quit", ctrl(GLFW_KEY_Q), [&files] { files.quit(); });
}

void Commands::addStepMenu() {
  using enum Direction;
  auto hasSteps = [this] { return bench.cursor() != none; };
  auto addStep = [&](llvm::StringRef label, KeyStroke key, Direction direction,
                     StepKind kind) {
    add(
        label, key,
        [this, direction, kind] {
          bench.seek(findStep(bench.trace(), bench.cursor(), direction, kind));
        },
        hasSteps);
  };
  menu = "Step";
  addStep("Next decision", {GLFW_KEY_RIGHT}, Forward, StepKind::Decision);
  addStep("Previous decision", {GLFW_KEY_LEFT}, Backward, StepKind::Decision);
  addStep("Next round", shift(GLFW_KEY_RIGHT), Forward, StepKind::Round);
  addStep("Previous round", shift(GLFW_KEY_LEFT), Backward, StepKind::Round);
  addStep("Next SCC", ctrl(GLFW_KEY_RIGHT), Forward, StepKind::Scc);
  addStep("Previous SCC", ctrl(GLFW_KEY_LEFT), Backward, StepKind::Scc);
  add(
      "Next step", {GLFW_KEY_DOWN}, [this] { bench.seek(bench.cursor() + 1); },
      hasSteps);
  add(
      "Previous step", {GLFW_KEY_UP},
      [this] { bench.seek(bench.cursor() - 1); }, hasSteps);
  add("First step", {GLFW_KEY_HOME}, [this] { bench.jump(0); }, hasSteps);
  add(
      "Last step", {GLFW_KEY_END},
      [this] { bench.jump(bench.trace().size() - 1); }, hasSteps);

  newGroup = true;
  auto atDecision = [this] { return bench.decision() != nullptr; };
  add(
      "Next check", {GLFW_KEY_I}, [this] { stepThroughChecks(Forward); },
      atDecision);
  add(
      "Previous check", shift(GLFW_KEY_I),
      [this] { stepThroughChecks(Backward); }, atDecision);

  newGroup = true;
  add(
      "Play", {GLFW_KEY_SPACE},
      [this] {
        bench.playing = !bench.playing;
        if (bench.playing && bench.cursor() + 1 == bench.trace().size())
          bench.seek(0);
      },
      hasSteps)
      .checked = [this] { return bench.playing; };
  add("Continue", {GLFW_KEY_F5}, [this] { continueTo(Forward); }, hasSteps);
  add(
      "Continue backwards", shift(GLFW_KEY_F5),
      [this] { continueTo(Backward); }, hasSteps);
  add(
      "Break on this callee", {GLFW_KEY_F9},
      [this] {
        bench.toggleBreakpoint(
            {Breakpoint::Kind::Callee,
             bench.trace().calleeName(bench.decision()->site).str()});
        bench.tabs.list = ListTab::Breakpoints;
      },
      [this] {
        return bench.decision() &&
               bench.trace().sites()[bench.decision()->site].callee != none;
      });

  newGroup = true;
  add(
      "Back", alt(GLFW_KEY_LEFT), [this] { bench.go(Backward); },
      [this, hasSteps] { return hasSteps() && bench.canGo(Backward); });
  add(
      "Forward", alt(GLFW_KEY_RIGHT), [this] { bench.go(Forward); },
      [this, hasSteps] { return hasSteps() && bench.canGo(Forward); });
}

void Commands::addSwitchesMenu() {
  Session &session = bench.session;
  menu = "Switches";
  add(
      "Flip this call", {GLFW_KEY_F},
      [this] { bench.flip(bench.decision()->site); },
      [this] { return bench.decision() && canFlip(*bench.decision()); });
  add(
      "Next changed decision", {GLFW_KEY_C},
      [this] {
        auto after = [&](StepIndex from) {
          return findStep(
              bench.trace(), from, Direction::Forward,
              [&](StepIndex step) { return bench.digest().changed(step); });
        };
        StepIndex next = after(bench.cursor());
        bench.jump(next == none ? after(none) : next);
      },
      [this] {
        return bench.hasRun() && !bench.digest().comparison.decisions.empty();
      });
  add(
      "Compare both inliners", {}, [this] { compareBothInliners(); },
      [this] {
        return bench.hasRun() && bench.session.input()->isLlvmIr &&
               !bench.digest().hasOtherInliner && !bench.session.replaying();
      });
  newGroup = true;
  add(
      "Undo", ctrl(GLFW_KEY_Z), [&session] { session.undo(); },
      [&session] { return session.canUndo(); });
  add(
      "Redo", ctrlShift(GLFW_KEY_Z), [&session] { session.redo(); },
      [&session] { return session.canRedo(); });
  add(
      "Reset to stock", {}, [&session] { session.reset(); },
      [this] {
        return bench.hasRun() && bench.session.settings() != Settings();
      });
  newGroup = true;
  add(
      "Replay", ctrl(GLFW_KEY_R), [&session] { session.rerun(); },
      [this] { return bench.hasRun(); });
  add(
      "Cancel", {GLFW_KEY_ESCAPE}, [this] { bench.document.cancel(); },
      [&session] { return session.opening() || session.replaying(); });
}

void Commands::addViewMenu() {
  auto addTab = [&]<typename Tab>(llvm::StringRef label, int key, Tab &current,
                                  Tab own) {
    add(
        label, ctrl(key), [&current, own] { current = own; },
        [this] { return bench.document.exists(); })
        .checked = [&current, own] { return current == own; };
  };
  menu = "View";
  addTab("Overview", GLFW_KEY_1, bench.tabs.list, ListTab::Overview);
  addTab("Steps", GLFW_KEY_2, bench.tabs.list, ListTab::Steps);
  addTab("Breakpoints", GLFW_KEY_3, bench.tabs.list, ListTab::Breakpoints);
  addTab("Call graph", GLFW_KEY_4, bench.tabs.centre, CentreTab::Graph);
  addTab("Compare", GLFW_KEY_5, bench.tabs.centre, CentreTab::Compare);
  addTab("Input", GLFW_KEY_6, bench.tabs.centre, CentreTab::Input);
  add(
      "Search", ctrl(GLFW_KEY_F),
      [this] {
        if (bench.tabs.list != ListTab::Overview)
          bench.tabs.list = ListTab::Steps;
        bench.wantsSearch = true;
      },
      [this] { return bench.hasRun(); });

  newGroup = true;
  Preferences &preferences = bench.preferences;
  auto addSwitch = [&](llvm::StringRef label, KeyStroke key, bool &on) {
    add(label, key, [&on] { on = !on; }).checked = [&on] { return on; };
  };
  addSwitch("Diffs side by side", {GLFW_KEY_D}, preferences.sideBySide);
  addSwitch("Light theme", ctrl(GLFW_KEY_T), preferences.lightTheme);
  auto zoomBy = [&preferences](double change) {
    return [&preferences, change] {
      preferences.zoom =
          std::clamp(std::round((preferences.zoom + change) * 10) / 10,
                     Preferences::leastZoom, Preferences::mostZoom);
    };
  };
  add("Larger", ctrl(GLFW_KEY_EQUAL), zoomBy(0.1));
  add("Smaller", ctrl(GLFW_KEY_MINUS), zoomBy(-0.1));
  add("Actual size", ctrl(GLFW_KEY_0),
      [&preferences] { preferences.zoom = 1; });
}

void Commands::addTeachMenu() {
  menu = "Teach";
  add("Samples and lessons", ctrl(GLFW_KEY_L), [this] {
    bench.showsStart = !bench.showsStart && bench.document.exists();
    bench.presenting = false;
  });
  add(
      "Leave the lesson", {}, [this] { bench.lesson.reset(); },
      [this] { return bench.lesson.has_value(); });
  newGroup = true;
  add(
      "Present", {GLFW_KEY_F11},
      [this] {
        bench.presenting = !bench.presenting;
        bench.showsStart = false;
      },
      [this] { return bench.hasRun(); })
      .checked = [this] { return bench.presenting; };
  add(
      "Stop presenting", {GLFW_KEY_ESCAPE},
      [this] { bench.presenting = false; },
      [this] { return bench.presenting; });
  add(
      "Next page", {GLFW_KEY_PAGE_DOWN},
      [this] { turnPage(Direction::Forward); },
      [this] {
        return bench.lesson ? !bench.lesson->atEnd() : bench.cursor() != none;
      });
  add(
      "Previous page", {GLFW_KEY_PAGE_UP},
      [this] { turnPage(Direction::Backward); },
      [this] {
        return bench.lesson ? !bench.lesson->atStart() : bench.cursor() != none;
      });
}

/// Without a lesson, each step is a page.
void Commands::turnPage(Direction direction) {
  bool forward = direction == Direction::Forward;
  if (!bench.lesson)
    bench.seek(forward ? bench.cursor() + 1 : bench.cursor() - 1);
  else if (forward)
    bench.lesson->next();
  else
    bench.lesson->previous();
}

void Commands::stepThroughChecks(Direction direction) {
  std::vector<Check> checks =
      Explainer(bench.trace(), bench.run().settings).checks(*bench.decision());
  size_t reached = llvm::count_if(checks, [](const Check &check) {
    return check.state == CheckState::Passed ||
           check.state == CheckState::Failed;
  });
  // The decision as a whole lies between its last check and its first.
  size_t stride = direction == Direction::Forward ? 1 : reached;
  size_t next = (bench.currentCheck.value_or(reached) + stride) % (reached + 1);
  bench.currentCheck = next == reached ? std::nullopt : std::optional(next);
}

void Commands::continueTo(Direction direction) {
  StepIndex hit = findBreakpoint(bench.trace(), bench.cursor(), direction,
                                 bench.session.breakpoints(), bench.names);
  if (hit == none) {
    bench.announce("No breakpoint was hit");
    hit = direction == Direction::Forward ? bench.trace().size() - 1 : 0;
  }
  bench.jump(hit);
}

/// Keeps the shown run, and shows the other inliner's against it.
void Commands::compareBothInliners() {
  Session &session = bench.session;
  std::string name = inlinerName(bench.inliner()).str();
  session.keepRun(name);
  const std::vector<NamedRun> &runs = session.namedRuns();
  session.setBaseline(std::ranges::find(runs, name, &NamedRun::name) -
                      runs.begin());
  Settings settings = session.settings();
  settings.inliner = bench.inliner() == InlinerKind::Llvm ? "mlir" : "llvm";
  // The two number their sites differently.
  settings.sites.clear();
  bench.apply(settings);
  bench.tabs.centre = CentreTab::Compare;
}

void Commands::copyCommand(const std::string &line) {
  copyToClipboard(line);
  bench.announce((bench.document.hasUnsavedEdits()
                      ? "Copied, but it reads the file without your edits: "
                      : "Copied: ") +
                 line);
}

void Commands::copyAsCommand() {
  // Pasted text has no file, and a saved session holds its own input.
  const EditedInput &document = bench.document;
  Input file{document.origin().empty() ? "-" : document.origin()};
  if (document.isCompiled())
    file.source = document.origin();
  copyCommand(
      ownCommandLine(file, bench.session.settings(), bench.session.tools()));
}

void Commands::copyStockCommand() {
  const Tools &tools = bench.session.tools();
  if (std::optional<std::string> line =
          stockCommandLine(*bench.session.input(), bench.run(), tools))
    copyCommand(*line);
  else
    bench.announce(
        phrase("Nothing copied: {0} has no options for these switches",
               stockTool(bench.run(), tools)));
}

const Command &Commands::operator[](llvm::StringRef label) const {
  return *std::ranges::find(commands, label, &Command::label);
}

void Commands::invoke(const Command &command) {
  bench.later([&command] {
    if (command.enabled())
      command.run();
  });
}

void Commands::takeShortcut() {
  if (anyPopupIsOpen())
    return;
  for (const Command &command : commands) {
    // A text field needs the keys with which one steps and undoes.
    llvm::StringRef owner = command.menu;
    bool worksWhileTyping = (owner == "File" || owner == "View") &&
                            (command.shortcut.mods & GLFW_MOD_CONTROL);
    if ((worksWhileTyping || !ImGui::GetIO().WantTextInput) &&
        command.enabled() && takeKey(command.shortcut))
      invoke(command);
  }
}

} // namespace inlinescope
