// For `--load-dialect-plugin` and `--load-pass-plugin`, in InlineScope and in
// `mlir-opt` alike.

#include "Dsp.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {
      MLIR_PLUGIN_API_VERSION, "dsp", "1",
      [](mlir::DialectRegistry *registry) { dsp::registerDialect(*registry); }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "dsp", "1", dsp::registerPasses};
}

extern "C" void
inlinescopeRegisterCallbacks(inlinescope::Callbacks &callbacks) {
  dsp::addCallbacks(callbacks);
}
