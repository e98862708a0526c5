// Everything that a menu or a shortcut can do. Each command is declared once;
// the menus, the toolbar and the help sheet follow from that.

#pragma once

#include "ui/dialogs/FileActions.h"
#include "ui/platform/Keys.h"

namespace inlinescope {

struct Command {
  /// The title of its menu, a literal.
  const char *menu;
  /// Also its id.
  llvm::StringRef label;
  KeyStroke shortcut;
  std::function<void()> run;
  std::function<bool()> enabled;
  /// Null unless it is a switch.
  std::function<bool()> checked;
  /// A rule goes above it in its menu.
  bool startsGroup = false;

  /// The label and the shortcut.
  std::string help() const;
};

class Commands {
public:
  Commands(Workbench &bench, FileActions &files);

  llvm::ArrayRef<Command> all() const { return commands; }
  /// There must be such a command.
  const Command &operator[](llvm::StringRef label) const;

  /// Runs it at the end of the frame.
  void invoke(const Command &command);
  /// Invokes the command of this frame's key stroke, if no panel has taken it.
  void takeShortcut();

  bool showsHelp = false;

private:
  Command &add(llvm::StringRef label, KeyStroke shortcut,
               std::function<void()> run, std::function<bool()> enabled = {});
  void addFileMenu(FileActions &files);
  void addSwitchesMenu();
  void addStepMenu();
  void addViewMenu();
  void addTeachMenu();
  void turnPage(Direction direction);
  void stepThroughChecks(Direction direction);
  void continueTo(Direction direction);
  void compareBothInliners();
  void copyCommand(const std::string &line);
  void copyAsCommand();
  void copyStockCommand();

  Workbench &bench;
  std::vector<Command> commands;
  /// For the commands that are added next.
  const char *menu = "";
  bool newGroup = false;
};

} // namespace inlinescope
