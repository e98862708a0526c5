// Sets LLVM's process-wide options, through which alone some things are tuned.

#pragma once

#include "core/trace/Settings.h"

namespace inlinescope {

/// As if `-name=value` were on the command line. An option that this engine
/// does not have is passed over, since nothing would read it.
void setLlvmOption(llvm::StringRef name, llvm::StringRef value);

/// Sets those of `settings` that are such options.
void applyLlvmOptions(const Settings &settings);

} // namespace inlinescope
