// Opening, saving and quitting, with the questions that keep edits from being
// lost.

#pragma once

#include "ui/dialogs/CompileDialog.h"
#include "ui/dialogs/Exports.h"

namespace inlinescope {

class FileActions {
public:
  explicit FileActions(Workbench &bench)
      : bench(bench), chooser(bench.wake), exporter(bench, chooser) {}

  void open(const std::string &path);
  void chooseAndOpen();
  /// Starts a new input with the clipboard's text.
  void paste();
  /// Calls `then` once the input is safely written.
  void saveInput(const std::function<void()> &then = {});
  void saveInputAs(const std::function<void()> &then = {});
  void saveSession();
  void chooseCompileFlags() { compiler.show(bench); }
  Exports &exports() { return exporter; }
  void quit();

  bool hasQuit() const { return quitting; }
  void drawDialogs();

private:
  /// Asks first if there are unsaved edits.
  void leaveInput(std::function<void()> action);
  void drawQuestion();

  Workbench &bench;
  FileDialog chooser;
  Exports exporter;
  CompileDialog compiler;
  /// What waits for the answer about unsaved edits.
  std::function<void()> leaving;
  bool quitting = false;
};

} // namespace inlinescope
