// A run as one HTML file that needs nothing else.

#pragma once

#include "core/session/Run.h"

namespace inlinescope {

/// The summary, the graph and a table of decisions that can be filtered. Safe
/// on any thread, if nothing changes the run.
llvm::Expected<std::string> exportReport(const Run &run,
                                         llvm::StringRef inputName);

} // namespace inlinescope
