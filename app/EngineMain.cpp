// inlinescope-engine: the stock engine, with the dialects that mlir-opt has.

#include "core/engine/Supervisor.h"
#include "core/engine/mlir/MlirBackend.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

// Its library is installed without a header.
namespace test {
void registerTestDialect(mlir::DialectRegistry &registry);
} // namespace test

int main() {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerAllPasses();
#ifdef INLINESCOPE_TEST_DIALECT
  test::registerTestDialect(registry);
#endif
  return inlinescope::serveSession([&](inlinescope::InlinerKind) {
    return inlinescope::makeMlirBackend(registry);
  });
}
