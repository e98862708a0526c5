#include "core/engine/llvm/TargetModule.h"

#include "core/engine/ClipLines.h"
#include "core/engine/LlvmOptions.h"
#include "core/trace/Wording.h"

#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRPrinter/IRPrintingPasses.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

Problem problemFrom(StringRef report) {
  std::string rendered = clipLines(report);
  return {.message = StringRef(rendered).split('\n').first.str(),
          .rendered = rendered};
}

Problem problemFrom(const llvm::SMDiagnostic &diagnostic) {
  std::string report;
  llvm::raw_string_ostream stream(report);
  diagnostic.print(nullptr, stream, /*ShowColors=*/false);
  Problem problem{.message = problemFrom(diagnostic.getMessage()).message,
                  .rendered = clipLines(report)};
  if (diagnostic.getLineNo() > 0)
    problem.location = {Name(diagnostic.getFilename()),
                        static_cast<uint32_t>(diagnostic.getLineNo()),
                        static_cast<uint32_t>(diagnostic.getColumnNo() + 1)};
  return problem;
}

} // namespace

class TargetModule::Handler final : public llvm::DiagnosticHandler {
public:
  explicit Handler(TargetModule &owner) : owner(owner) {}

  bool isAnyRemarkEnabled() const override { return owner.listener != nullptr; }

  bool handleDiagnostics(const llvm::DiagnosticInfo &diagnostic) override {
    if (diagnostic.getSeverity() == llvm::DS_Error) {
      std::string report;
      llvm::raw_string_ostream stream(report);
      llvm::DiagnosticPrinterRawOStream printer(stream);
      diagnostic.print(printer);
      if (!owner.error)
        owner.error = problemFrom(report);
      return true;
    }
    const auto *remark =
        llvm::dyn_cast<llvm::DiagnosticInfoOptimizationBase>(&diagnostic);
    if (!remark || !owner.listener)
      return false;
    owner.listener(*remark);
    return true;
  }

private:
  TargetModule &owner;
};

TargetModule::TargetModule() {
  context.enableDebugTypeODRUniquing();
  context.setDiagnosticHandler(std::make_unique<Handler>(*this));
}

TargetModule::~TargetModule() = default;

std::optional<Problem> TargetModule::findTarget(StringRef triple) {
  StringRef architecture = triple.split('-').first;
  if (target || architecture.empty() || architecture == "unknown")
    return std::nullopt;
  if (llvm::Triple(triple).getArch() == llvm::Triple::UnknownArch)
    return Problem{phrase("the module's target, '{0}', names no architecture "
                          "that LLVM knows",
                          triple)};
  // Holds the defaults from which opt, too, takes its target options.
  static const llvm::codegen::RegisterCodeGenFlags flags;
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  // Like opt, go on without a target that this LLVM was built without.
  if (llvm::Error missing = llvm::codegen::createTargetMachineForTriple(
                                triple, llvm::CodeGenOptLevel::None)
                                .moveInto(target))
    llvm::errs() << "warning: costs are generic, as there is no target: "
                 << toString(std::move(missing)) << '\n';
  return std::nullopt;
}

std::optional<Problem> TargetModule::load(const LoadRequest &input) {
  auto inferLayout = [&](StringRef triple,
                         StringRef layout) -> std::optional<std::string> {
    if (!layout.empty() || findTarget(triple) || !target)
      return std::nullopt;
    return target->createDataLayout().getStringRepresentation();
  };
  std::optional<Problem> problem =
      read(input, llvm::ParserCallbacks(inferLayout));
  return problem ? problem : findTarget(module->getTargetTriple().str());
}

std::optional<Problem> TargetModule::read(const LoadRequest &input,
                                          llvm::ParserCallbacks callbacks) {
  // The upgrade verifies the module, and aborts if it is broken.
  constexpr StringRef noUpgrade = "disable-auto-upgrade-debug-info";
  setLlvmOption(noUpgrade, "true");
  llvm::SMDiagnostic diagnostic;
  module = llvm::parseIR({input.contents, input.name}, diagnostic, context,
                         std::move(callbacks));
  setLlvmOption(noUpgrade, "false");
  if (!module)
    return problemFrom(diagnostic);

  bool brokenDebugInfo = false;
  if (std::optional<Problem> problem = verify(&brokenDebugInfo))
    return problem;
  if (brokenDebugInfo || llvm::getDebugMetadataVersionFromModule(*module) !=
                             llvm::DEBUG_METADATA_VERSION)
    llvm::UpgradeDebugInfo(*module);
  return std::nullopt;
}

std::optional<Problem> TargetModule::verify(bool *brokenDebugInfo) const {
  std::string report;
  llvm::raw_string_ostream stream(report);
  if (!llvm::verifyModule(*module, &stream, brokenDebugInfo))
    return std::nullopt;
  // The module's report does not say which function is at fault.
  for (const llvm::Function &function : *module)
    if (std::optional<Problem> problem = verify(function))
      return problem;
  return problemFrom(report);
}

std::optional<Problem> TargetModule::verify(const llvm::Function &function) {
  std::string report = phrase("in @{0}: ", function.getName());
  llvm::raw_string_ostream stream(report);
  if (function.isDeclaration() || !llvm::verifyFunction(function, &stream))
    return std::nullopt;
  return problemFrom(report);
}

std::string TargetModule::print() {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  llvm::ModuleAnalysisManager unused;
  llvm::PrintModulePass(stream).run(*module, unused);
  stream.flush();
  return text;
}

} // namespace inlinescope
