// A dialect plugin that knows nothing of InlineScope.

#include "mlir/Tools/Plugins/DialectPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "bare", "1", [](mlir::DialectRegistry *) {}};
}
