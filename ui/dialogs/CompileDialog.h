// The command that turns a source file into IR, and the flags to add to it.

#pragma once

#include "ui/Workbench.h"

namespace inlinescope {

class CompileDialog {
public:
  /// For the file that failed to compile, or else for the one that is open.
  static std::string sourceOf(const Workbench &bench);

  void show(const Workbench &bench);
  /// Returns whether the user asked to compile `source` with `flags`.
  bool draw(Workbench &bench);

  std::string source;
  std::string flags;

private:
  bool drawContents(Workbench &bench);

  bool isOpen = false;
  bool focusFlags = false;
};

} // namespace inlinescope
