// The window's entry point.

#pragma once

#include "core/session/Tools.h"
#include "core/trace/Settings.h"

#include <string>

namespace inlinescope {

struct WindowOptions {
  Tools tools;
  /// Empty for the start screen.
  std::string file;
  Settings settings;
  std::string samplesDirectory;
  std::string lessonsDirectory;
};

/// Returns the exit status once the user quits; 1, with a message, where no
/// window can be opened.
int runWindow(const WindowOptions &options);

} // namespace inlinescope
