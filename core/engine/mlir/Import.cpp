#include "core/engine/mlir/Import.h"

#include "core/engine/llvm/TargetModule.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMIRToLLVMTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/LLVMIRToNVVMTranslation.h"
#include "mlir/Target/LLVMIR/Import.h"

using namespace mlir;

namespace inlinescope {

std::optional<Problem> importLlvmIr(const LoadRequest &input,
                                    MLIRContext &context,
                                    Diagnostics &diagnostics,
                                    OwningOpRef<Operation *> &module) {
  TargetModule original;
  if (std::optional<Problem> problem = original.read(input))
    return problem;

  // Only these can come out of the importer, and loading all others is slow.
  DialectRegistry registry;
  registry.insert<DLTIDialect>();
  registerLLVMDialectImport(registry);
  registerNVVMDialectImport(registry);
  context.appendDialectRegistry(registry);
  for (StringRef dialect : registry.getDialectNames())
    context.getOrLoadDialect(dialect);
  module = translateLLVMIRToModule(original.release(), &context,
                                   /*emitExpensiveWarnings=*/false,
                                   /*dropDICompositeTypeElements=*/false,
                                   /*loadAllDialects=*/false);
  return module ? std::nullopt : std::optional(diagnostics.takeError());
}

} // namespace inlinescope
