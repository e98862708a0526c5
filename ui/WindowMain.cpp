#include "ui/WindowMain.h"

#include "ui/Application.h"

#include "llvm/Support/WithColor.h"

#include <cmath>

namespace inlinescope {

static llvm::Error runUntilQuit(const WindowOptions &options) {
  std::unique_ptr<Application> application;
  if (llvm::Error error = Application::create(options).moveInto(application))
    return error;
  while (!application->hasQuit())
    if (llvm::Error error = application->tick(INFINITY).takeError())
      return error;
  if (llvm::Error error = application->savePreferences())
    llvm::WithColor::defaultWarningHandler(std::move(error));
  return llvm::Error::success();
}

int runWindow(const WindowOptions &options) {
  llvm::Error error = runUntilQuit(options);
  if (!error)
    return 0;
  llvm::WithColor::defaultErrorHandler(std::move(error));
  return 1;
}

} // namespace inlinescope
