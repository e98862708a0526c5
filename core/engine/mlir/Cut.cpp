#include "core/engine/mlir/Cut.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// A value out of nowhere. It needs no dialect, and no hook is asked about it.
bool isPlaceholder(Operation *op) {
  return isa<UnrealizedConversionCastOp>(op) && op->getNumOperands() == 0;
}

bool isPart(Operation *op, CutKind kind) {
  bool isMember = op->getParentOp()->hasTrait<OpTrait::SymbolTable>();
  switch (kind) {
  case CutKind::Functions:
    return isMember && !op->hasTrait<OpTrait::IsTerminator>();
  case CutKind::Bodies: {
    auto function = dyn_cast<FunctionOpInterface>(op);
    return function && !function.isExternal();
  }
  case CutKind::Ops:
    return !isMember && !op->hasTrait<OpTrait::IsTerminator>() &&
           !(isPlaceholder(op) && !op->use_empty());
  }
  return false;
}

void eraseWithPlaceholders(Operation *op) {
  OpBuilder builder(op);
  for (Value result : op->getResults())
    if (!result.use_empty())
      result.replaceAllUsesWith(
          UnrealizedConversionCastOp::create(builder, op->getLoc(),
                                             result.getType(), ValueRange())
              .getResult(0));
  op->erase();
}

/// Erases the ops in functions that name any of `symbols`, where they can go.
void eraseUsers(Operation *root, const DenseSet<Attribute> &symbols) {
  root->walk([&](Operation *op) {
    if (op == root || !isPart(op, CutKind::Ops))
      return;
    WalkResult search =
        op->getAttrDictionary().walk([&](SymbolRefAttr reference) {
          return symbols.contains(reference.getLeafReference())
                     ? WalkResult::interrupt()
                     : WalkResult::advance();
        });
    if (search.wasInterrupted())
      eraseWithPlaceholders(op);
  });
}

} // namespace

CutReply cutModule(Module &module, const CutTask &task) {
  // Inner ops come first, so none is erased after the op around it.
  SmallVector<Operation *> parts;
  DenseSet<StringRef> spared(
      llvm::from_range, llvm::map_range(task.spared, std::mem_fn(&Name::view)));
  auto isSpared = [&](Operation *op) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    return !spared.empty() &&
           (!function || spared.contains(function.getName()));
  };
  module.root()->walk([&](Operation *op) {
    if (op != module.root() && isPart(op, task.kind) && !isSpared(op))
      parts.push_back(op);
  });
  CutReply reply{static_cast<uint32_t>(parts.size())};
  if (task.first >= parts.size())
    return reply;

  DenseSet<Attribute> symbols;
  for (Operation *op :
       ArrayRef(parts).drop_front(task.first).take_front(task.count)) {
    if (task.kind == CutKind::Bodies) {
      auto function = cast<FunctionOpInterface>(op);
      function.eraseBody();
      function.setPrivate();
      continue;
    }
    if (Attribute symbol = op->getAttr(SymbolTable::getSymbolAttrName()))
      symbols.insert(symbol);
    eraseWithPlaceholders(op);
  }
  if (!symbols.empty())
    eraseUsers(module.root(), symbols);
  if (!module.diagnostics().verify(module.root()))
    reply.module = module.print({}, /*verified=*/true);
  return reply;
}

} // namespace inlinescope
