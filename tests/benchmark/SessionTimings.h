// Times a session as the window drives it.

#pragma once

#include "core/trace/Settings.h"

#include <chrono>

namespace inlinescope {

/// Seconds.
class Samples {
public:
  void add(double seconds) { times.push_back(seconds); }
  void time(llvm::function_ref<void()> work);
  /// 0.5 is the median. Not a number where there are no samples.
  double quantile(double share) const;

private:
  std::vector<double> times;
};

struct SessionTimings {
  Samples open;
  /// Until the changed decision is shown with its IR, and until the run is
  /// done.
  Samples flipShown;
  Samples flipDone;
  Samples threshold;
  Samples jump;
  Samples neighbour;
  Samples save;
};

SessionTimings timeSession(llvm::StringRef path, const Settings &settings,
                           uint32_t seed);

} // namespace inlinescope
