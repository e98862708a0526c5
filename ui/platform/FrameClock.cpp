#include "ui/platform/FrameClock.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace inlinescope {

static double earliest = 0;

double now() {
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

void requestFrameAt(double time) { earliest = std::min(earliest, time); }

bool hasPassed(double time) {
  if (now() >= time)
    return true;
  requestFrameAt(time);
  return false;
}

double nextFrameTime() { return earliest; }

void forgetFrameRequests() { earliest = INFINITY; }

} // namespace inlinescope
