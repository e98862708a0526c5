#include "inlinescope/Engine.h"

#include "core/engine/Supervisor.h"
#include "core/engine/llvm/LlvmBackend.h"
#include "core/engine/mlir/MlirBackend.h"

#include "mlir/Transforms/Passes.h"
#include "llvm/Support/CommandLine.h"

namespace inlinescope {

int engineMain(int argc, char **argv, const mlir::DialectRegistry &registry,
               Callbacks callbacks) {
  namespace cl = llvm::cl;
  cl::list<std::string> dialectPlugins(
      "load-dialect-plugin", cl::desc("Loads dialects from a plugin"));
  cl::list<std::string> passPlugins("load-pass-plugin",
                                    cl::desc("Loads passes from a plugin"));
  cl::list<std::string> irdlFiles(
      "irdl-file", cl::desc("Loads the dialects that an IRDL file defines"));
  cl::ParseCommandLineOptions(
      argc, argv, "An InlineScope engine, for 'inlinescope --engine'\n");

  // The default pipeline is among these.
  mlir::registerTransformsPasses();
  Extensions extensions(std::move(callbacks),
                        {dialectPlugins, passPlugins, irdlFiles});
  return serveSession([&](InlinerKind inliner) {
    return inliner == InlinerKind::Llvm ? makeLlvmBackend()
                                        : makeMlirBackend(registry, extensions);
  });
}

} // namespace inlinescope
