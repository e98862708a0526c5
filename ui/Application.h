// The running window: its loop, and what it remembers between starts.

#pragma once

#include "ui/WindowMain.h"
#include "ui/dialogs/FileActions.h"
#include "ui/platform/Window.h"

namespace inlinescope {

class MainView;

class Application {
public:
  static llvm::Expected<std::unique_ptr<Application>>
  create(const WindowOptions &options);
  ~Application();

  /// Waits up to `seconds` for a cause to draw a frame; returns whether it
  /// drew.
  llvm::Expected<bool> tick(double seconds);
  /// All of a frame but its drawing.
  llvm::Error buildFrame();
  bool hasQuit() const { return files.hasQuit(); }
  llvm::Error savePreferences();

  Workbench &workbench() { return bench; }
  Window &window() { return *desktop; }

private:
  Application(std::unique_ptr<Window> window, const WindowOptions &options);

  float wantedScale() const;

  /// First, since the others wake it from their threads until they are gone.
  std::unique_ptr<Window> desktop;
  Workbench bench;
  FileActions files;
  std::unique_ptr<MainView> view;
};

} // namespace inlinescope
