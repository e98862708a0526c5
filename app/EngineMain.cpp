// inlinescope-engine: the stock engine, with what mlir-opt and fir-opt have.

#include "inlinescope/Engine.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

#ifdef INLINESCOPE_FIR
#include "flang/Optimizer/HLFIR/Passes.h"
#include "flang/Optimizer/Support/InitFIR.h"
#include "flang/Optimizer/Transforms/Passes.h"
#endif

// Its library is installed without a header.
namespace test {
void registerTestDialect(mlir::DialectRegistry &registry);
} // namespace test

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerAllPasses();
#ifdef INLINESCOPE_TEST_DIALECT
  test::registerTestDialect(registry);
#endif
#ifdef INLINESCOPE_FIR
  fir::support::registerDialects(registry);
  fir::support::addFIRExtensions(registry);
  fir::registerOptTransformPasses();
  hlfir::registerHLFIRPasses();
#endif
  return inlinescope::engineMain(argc, argv, registry,
                                 {.dialectsAreLocal = true});
}
