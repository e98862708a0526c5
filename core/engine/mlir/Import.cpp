#include "core/engine/mlir/Import.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMIRToLLVMTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/LLVMIRToNVVMTranslation.h"
#include "mlir/Target/LLVMIR/Import.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace inlinescope {

OwningOpRef<ModuleOp> importLlvmIr(llvm::MemoryBufferRef input,
                                   MLIRContext &context) {
  llvm::LLVMContext llvmContext;
  llvm::SMDiagnostic error;
  std::unique_ptr<llvm::Module> module =
      llvm::parseIR(input, error, llvmContext);
  if (!module) {
    // Bitcode has no lines.
    emitError(error.getLineNo() > 0
                  ? Location(FileLineColLoc::get(&context, error.getFilename(),
                                                 error.getLineNo(),
                                                 error.getColumnNo() + 1))
                  : UnknownLoc::get(&context),
              error.getMessage());
    return nullptr;
  }
  std::string faults;
  llvm::raw_string_ostream stream(faults);
  if (llvm::verifyModule(*module, &stream)) {
    emitError(UnknownLoc::get(&context))
        << input.getBufferIdentifier() << " is not valid LLVM IR: " << faults;
    return nullptr;
  }

  // Only these can come out of the importer, and loading all others is slow.
  DialectRegistry registry;
  registry.insert<DLTIDialect>();
  registerLLVMDialectImport(registry);
  registerNVVMDialectImport(registry);
  context.appendDialectRegistry(registry);
  for (StringRef dialect : registry.getDialectNames())
    context.getOrLoadDialect(dialect);
  return translateLLVMIRToModule(std::move(module), &context,
                                 /*emitExpensiveWarnings=*/false,
                                 /*dropDICompositeTypeElements=*/false,
                                 /*loadAllDialects=*/false);
}

} // namespace inlinescope
