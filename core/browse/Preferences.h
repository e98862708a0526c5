// What the window remembers between starts.

#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace inlinescope {

struct Preferences {
  static constexpr double leastZoom = 0.7;
  static constexpr double mostZoom = 3;

  bool lightTheme = false;
  bool sideBySide = false;
  /// On top of the monitor's own scale.
  double zoom = 1;
  /// The window's size when it was last closed; 0 before that.
  int width = 0;
  int height = 0;
  /// For each splitter, the share of its area that the first pane takes.
  double leftShare = 0.24;
  double centreShare = 0.67;
  double listShare = 0.5;
  double graphShare = 0.5;
  double callerShare = 0.58;
  double lessonWidthShare = 0.29;
  double lessonShare = 0.64;
  /// Absolute paths, the latest first.
  std::vector<std::string> recentFiles;

  void addRecentFile(llvm::StringRef path);

  /// `inlinescope/window.json` in the XDG configuration folder.
  static std::string defaultPath();
  /// The defaults where there is no such file; an error where it is damaged.
  static llvm::Expected<Preferences> load(llvm::StringRef path);
  llvm::Error save(llvm::StringRef path) const;

  bool operator==(const Preferences &) const = default;
};

} // namespace inlinescope
