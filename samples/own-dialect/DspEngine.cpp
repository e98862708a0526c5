// For `inlinescope --engine dsp-engine`.

#include "Dsp.h"

#include "inlinescope/Engine.h"
#include "mlir/Dialect/Func/Extensions/InlinerExtension.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<mlir::func::FuncDialect>();
  mlir::func::registerInlinerExtension(registry);
  dsp::registerDialect(registry);
  dsp::registerPasses();
  inlinescope::Callbacks callbacks;
  dsp::addCallbacks(callbacks);
  return inlinescope::engineMain(argc, argv, registry, callbacks);
}
