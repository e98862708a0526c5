#include "core/engine/mlir/Module.h"

#include "core/engine/mlir/Import.h"
#include "core/trace/Nesting.h"
#include "core/trace/Wording.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Support/ToolUtilities.h"
#include "mlir/Tools/ParseUtilities.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// Opens up a dialect's protected switch.
struct StubAccess : Dialect {
  static void allowAnyOp(Dialect *dialect) {
    (dialect->*&StubAccess::allowUnknownOperations)(true);
  }
};

/// The parser's message lists every registered dialect, and no way forward.
void explainUnknownDialect(Problem &problem) {
  StringRef message = problem.message;
  if (!message.consume_front("Dialect `"))
    return;
  std::string dialect = message.split('\'').first.str();
  StringRef rendered = problem.rendered;
  size_t note = rendered.find(": note: ");
  if (note != StringRef::npos)
    rendered = rendered.take_front(rendered.rfind('\n', note) + 1);
  problem.message = phrase("this engine does not know the '{0}' dialect, so it "
                           "cannot read its custom syntax",
                           dialect);
  problem.rendered = phrase(
      "{0}: error: {1}\n{2}"
      "note: print the file with your own tool and --mlir-print-op-generic, "
      "which needs no dialect but hides its calls and hooks\n"
      "note: or load the dialect with --load-dialect-plugin PATH\n"
      "note: or build an engine that has it, and name that with --engine PATH "
      "(see own-compiler.md in the manual)\n",
      problem.location.str(), problem.message, rendered.split('\n').second);
  if (dialect == "fir" || dialect == "hlfir")
    problem.rendered += "note: the stock engine has it if libflang is "
                        "installed when InlineScope is built\n";
}

} // namespace

Module::Module(const DialectRegistry &registry)
    // Threads gain nothing here, and would not survive a fork.
    : ownContext(registry, MLIRContext::Threading::DISABLED),
      errors(ownContext, *sources) {}

uint32_t Module::split(const LoadRequest &input, const Settings &settings) {
  if (input.isLlvmIr) {
    llvmIr = &input;
    return 1;
  }
  auto whole = [&] {
    return llvm::MemoryBuffer::getMemBuffer(input.contents, input.name);
  };
  // With the whole file in front of it, a chunk has the file's line numbers.
  sources->AddNewSourceBuffer(whole(), SMLoc());
  uint32_t chunks = 0;
  auto keepWanted = [&](std::unique_ptr<llvm::MemoryBuffer> chunk,
                        raw_ostream &) {
    if (++chunks == std::max(settings.chunk, 1U))
      sources->AddNewSourceBuffer(std::move(chunk), SMLoc());
    return success();
  };
  (void)splitAndProcessBuffer(
      whole(), NoSourceChunkBufferHandler(keepWanted), llvm::nulls(),
      settings.splitInputFile ? kDefaultSplitMarker : "");
  return chunks;
}

std::optional<Problem> Module::load(const Settings &settings) {
  if (std::optional<Problem> problem =
          llvmIr ? importLlvmIr(*llvmIr, ownContext, errors, op) : parse())
    return problem;
  if (!settings.allowUnregisteredDialect)
    stubUnknownDialects();
  return errors.verify(root());
}

std::optional<Problem> Module::parse() {
  const llvm::MemoryBuffer &chunk =
      *sources->getMemoryBuffer(sources->getNumBuffers());
  if (const char *bracket =
          isBytecode(chunk) ? nullptr : findTooDeep(chunk.getBuffer())) {
    auto [line, column] =
        sources->getLineAndColumn(SMLoc::getFromPointer(bracket));
    emitError(FileLineColLoc::get(&ownContext, chunk.getBufferIdentifier(),
                                  line, column))
        << "brackets are nested more than " << deepestNesting
        << " deep, which is InlineScope's limit";
    return errors.takeError();
  }

  ownContext.allowUnregisteredDialects();
  ParserConfig config(&ownContext, /*verifyAfterParse=*/false, &resources);
  // `mlir-opt` consumes a crash reproducer's section, and does not print it.
  PassReproducerOptions reproducer;
  reproducer.attachResourceParser(config);
  op = parseSourceFileForTool(sources, config, /*insertImplicitModule=*/true);
  if (op)
    return std::nullopt;
  Problem problem = errors.takeError();
  explainUnknownDialect(problem);
  return problem;
}

/// The inliner asks no hook about an op without a dialect, and crashes on one
/// that has a region. Stubs come after parsing, since they parse no types.
void Module::stubUnknownDialects() {
  root()->walk([&](Operation *nested) {
    StringRef name = nested->getName().getDialectNamespace();
    if (!nested->getDialect() && Dialect::isValidNamespace(name))
      ownContext.getOrLoadDynamicDialect(name, StubAccess::allowAnyOp);
  });
}

bool isStub(Dialect *dialect) {
  return isa<DynamicDialect>(dialect) && dialect->allowsUnknownOperations();
}

OpPrintingFlags printingFlags(const Settings &settings) {
  return OpPrintingFlags()
      .enableDebugInfo(settings.printDebugInfo)
      .printGenericOpForm(settings.printOpGeneric);
}

std::string Module::print(const Settings &settings, bool verified) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  AsmState state(root(), printingFlags(settings).assumeVerified(verified),
                 /*locationMap=*/nullptr, &resources);
  root()->print(stream, state);
  stream << '\n';
  stream.flush();
  return text;
}

} // namespace inlinescope
