// What the plugin and the engine take from the dsp dialect.

#pragma once

#include "inlinescope/Callbacks.h"

namespace dsp {

void registerDialect(mlir::DialectRegistry &registry);
void registerPasses();
void addCallbacks(inlinescope::Callbacks &callbacks);

} // namespace dsp
