#include "tests/window/VirtualDisplay.h"

#include <csignal>
#include <cstdlib>
#include <string>
#include <sys/prctl.h>
#include <unistd.h>

namespace inlinescope {

static bool startServer() {
  int ends[2];
  if (pipe(ends) != 0)
    return false;
  std::string descriptor = std::to_string(ends[1]);
  if (fork() == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execlp("Xvfb", "Xvfb", "-displayfd", descriptor.c_str(), "-screen", "0",
           "2560x1440x24", "-noreset", "-nolisten", "tcp", nullptr);
    _exit(1);
  }
  close(ends[1]);
  // The server writes its display's number once it accepts connections.
  std::string display = ":";
  for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';)
    display += digit;
  close(ends[0]);
  return display.size() > 1 && setenv("DISPLAY", display.c_str(), 1) == 0;
}

bool useVirtualDisplay() {
  static const bool runs = startServer();
  return runs;
}

} // namespace inlinescope
