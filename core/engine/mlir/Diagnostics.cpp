#include "core/engine/mlir/Diagnostics.h"

#include "core/engine/ClipLines.h"
#include "core/engine/mlir/Locations.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace inlinescope {

Diagnostics::Diagnostics(MLIRContext &context, llvm::SourceMgr &sources)
    : renderer(sources, &context, stream),
      handler(&context, [this](Diagnostic &diagnostic) {
        handle(diagnostic);
        return success();
      }) {
  context.printOpOnDiagnostic(false);
}

void Diagnostics::handle(Diagnostic &diagnostic) {
  bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
  if (isError && error)
    return;
  rendered.clear();
  renderer.emitDiagnostic(diagnostic);
  if (!isError) {
    llvm::errs() << clipLines(rendered);
    return;
  }
  errorLocation = diagnostic.getLocation();
  std::string message = diagnostic.str();
  error = Problem{
      .message = StringRef(clipLines(message)).split('\n').first.rtrim().str(),
      .location = sourceOf(errorLocation),
      .rendered = clipLines(rendered)};
}

Problem Diagnostics::takeError(Operation *scope) {
  faultyOp = nullptr;
  if (!error)
    return {"it failed without a message"};
  Problem problem = *std::exchange(error, std::nullopt);
  if (!scope)
    return problem;

  // Ops can share a location, but most messages begin with "'name' op".
  StringRef message = problem.message;
  StringRef named = message.consume_front("'") && message.contains("' op ")
                        ? message.split('\'').first
                        : "";
  SmallVector<Operation *> candidates;
  scope->walk([&](Operation *op) {
    if (op->getLoc() == Location(errorLocation) &&
        (named.empty() || op->getName().getStringRef() == named))
      candidates.push_back(op);
  });
  faultyOp = candidates.size() == 1 ? candidates.front() : nullptr;
  problem.op = faultyOp ? nameOf(faultyOp) : Name(named);
  return problem;
}

std::optional<Problem> Diagnostics::verify(Operation *op) {
  error.reset();
  if (failed(mlir::verify(op)))
    return takeError(op);
  // The verifier leaves symbol uses to the symbol table around the op.
  if (op->hasTrait<OpTrait::SymbolTable>())
    return std::nullopt;
  SymbolTableCollection tables;
  WalkResult result = op->walk([&](SymbolUserOpInterface user) {
    return WalkResult(user.verifySymbolUses(tables));
  });
  if (result.wasInterrupted())
    return takeError(op);
  return std::nullopt;
}

} // namespace inlinescope
