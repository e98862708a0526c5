#include "core/engine/mlir/Module.h"

#include "core/trace/Wording.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Support/ToolUtilities.h"
#include "mlir/Tools/ParseUtilities.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// MLIR parses, verifies and prints by recursion, on a stack that holds several
/// times this.
constexpr size_t deepestNesting = 1000;

/// The first bracket that is nested too deeply, or null.
const char *findTooDeep(StringRef text) {
  size_t depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
    case '"':
      while (++i < text.size() && text[i] != '"' && text[i] != '\n')
        i += text[i] == '\\';
      break;
    case '/':
      if (text.substr(i).starts_with("//"))
        i = std::min(text.find('\n', i), text.size());
      break;
    case '(':
    case '[':
    case '{':
      if (++depth > deepestNesting)
        return text.data() + i;
      break;
    case ')':
    case ']':
    case '}':
      depth -= depth > 0;
      break;
    default:
      break;
    }
  }
  return nullptr;
}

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
  problem.rendered =
      phrase("{0}: error: {1}\n{2}note: print the file with your own tool and "
             "--mlir-print-op-generic, which needs no dialect\n",
             problem.location.str(), problem.message,
             rendered.split('\n').second);
}

} // namespace

Module::Module(const DialectRegistry &registry)
    // Threads gain nothing here, and would not survive a fork.
    : context(registry, MLIRContext::Threading::DISABLED),
      errors(context, *sources) {}

std::optional<Problem> Module::selectChunk(const LoadRequest &input,
                                           const Settings &settings) {
  auto whole = [&] {
    return llvm::MemoryBuffer::getMemBuffer(input.contents, input.name);
  };
  // With the whole file in front of it, a chunk has the file's line numbers.
  sources->AddNewSourceBuffer(whole(), SMLoc());
  uint32_t wanted = std::max(settings.chunk, 1U);
  auto keepWanted = [&](std::unique_ptr<llvm::MemoryBuffer> chunk,
                        raw_ostream &) {
    if (++chunkCount == wanted)
      sources->AddNewSourceBuffer(std::move(chunk), SMLoc());
    return success();
  };
  (void)splitAndProcessBuffer(whole(), NoSourceChunkBufferHandler(keepWanted),
                              llvm::nulls(),
                              settings.splitInputFile ? kDefaultSplitMarker : "");
  if (wanted <= chunkCount)
    return std::nullopt;
  return Problem{.message = phrase("there is no chunk {0}: {1} has {2}{3}",
                                   wanted, input.name,
                                   counted(chunkCount, "chunk"),
                                   settings.splitInputFile
                                       ? ""
                                       : " without --split-input-file"),
                 .flag = "--chunk"};
}

std::optional<Problem> Module::load(const LoadRequest &input,
                                    const Settings &settings) {
  if (std::optional<Problem> problem = selectChunk(input, settings))
    return problem;
  const llvm::MemoryBuffer &chunk =
      *sources->getMemoryBuffer(sources->getNumBuffers());
  if (const char *bracket =
          isBytecode(chunk) ? nullptr : findTooDeep(chunk.getBuffer())) {
    auto [line, column] =
        sources->getLineAndColumn(SMLoc::getFromPointer(bracket));
    emitError(FileLineColLoc::get(&context, input.name, line, column))
        << "brackets are nested more than " << deepestNesting
        << " deep, which is InlineScope's limit";
    return errors.takeError();
  }

  context.allowUnregisteredDialects();
  ParserConfig config(&context, /*verifyAfterParse=*/false, &resources);
  // `mlir-opt` consumes a crash reproducer's section, and does not print it.
  PassReproducerOptions reproducer;
  reproducer.attachResourceParser(config);
  op = parseSourceFileForTool(sources, config, /*insertImplicitModule=*/true);
  if (!op) {
    Problem problem = errors.takeError();
    explainUnknownDialect(problem);
    return problem;
  }
  if (!settings.allowUnregisteredDialect)
    stubUnknownDialects();
  return errors.verify(root());
}

/// The inliner asks no hook about an op without a dialect, and crashes on one
/// that has a region. Stubs come after parsing, since they parse no types.
void Module::stubUnknownDialects() {
  root()->walk([&](Operation *nested) {
    StringRef name = nested->getName().getDialectNamespace();
    if (!nested->getDialect() && Dialect::isValidNamespace(name))
      context.getOrLoadDynamicDialect(name, StubAccess::allowAnyOp);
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
