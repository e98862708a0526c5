// What it takes to inline a refused call.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// A change of settings with which a replay inlined the site and verified.
struct Fix {
  Settings settings;
  /// The command-line words to add.
  std::vector<std::string> options;
  /// It overrides legality, so the program may no longer mean the same.
  bool unsafe = false;
  uint32_t finalOps = 0;
  /// For a missing interface or hook, the C++ that does the same in the
  /// dialect; else empty.
  std::string code;
};

struct FixReport {
  bool done = false;
  /// Smallest change first.
  std::vector<Fix> fixes;
  /// Once done without a fix, one sentence on why there is none.
  std::string whyNone;
};

} // namespace inlinescope
