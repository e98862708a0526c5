#include "ui/WindowMain.h"

#include "llvm/Support/raw_ostream.h"

namespace inlinescope {

int runWindow(const WindowOptions &) {
  llvm::errs()
      << "error: this build has no window; use `inlinescope explain`\n";
  return 1;
}

} // namespace inlinescope
