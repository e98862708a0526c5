// Stands in for the window in a build without one.

#include "ui/WindowMain.h"

#include "llvm/Support/WithColor.h"

namespace inlinescope {

int runWindow(const WindowOptions &) {
  llvm::WithColor::error() << "this InlineScope was built without its window; "
                              "'inlinescope --help' lists the commands\n";
  return 1;
}

} // namespace inlinescope
