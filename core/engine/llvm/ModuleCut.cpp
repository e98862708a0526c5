#include "core/engine/llvm/ModuleCut.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

namespace inlinescope {
namespace {

std::vector<llvm::Value *> partsOf(llvm::Module &module, CutKind kind) {
  std::vector<llvm::Value *> parts;
  for (llvm::Function &function : module) {
    if (kind == CutKind::Ops) {
      for (llvm::Instruction &instruction : llvm::instructions(function))
        if (!instruction.isTerminator() && !instruction.getType()->isTokenTy())
          parts.push_back(&instruction);
    } else if (kind == CutKind::Functions || !function.isDeclaration()) {
      parts.push_back(&function);
    }
  }
  return parts;
}

void remove(llvm::Value *part, CutKind kind) {
  if (kind == CutKind::Bodies) {
    llvm::cast<llvm::Function>(part)->deleteBody();
    llvm::cast<llvm::Function>(part)->setComdat(nullptr);
    return;
  }
  if (!part->use_empty())
    part->replaceAllUsesWith(llvm::PoisonValue::get(part->getType()));
  if (kind == CutKind::Functions)
    llvm::cast<llvm::Function>(part)->eraseFromParent();
  else
    llvm::cast<llvm::Instruction>(part)->eraseFromParent();
}

} // namespace

CutReply cutModule(TargetModule &module, const CutTask &task) {
  std::vector<llvm::Value *> parts = partsOf(module.ir(), task.kind);
  CutReply reply{static_cast<uint32_t>(parts.size())};
  if (task.first == none)
    return reply;
  for (llvm::Value *part : llvm::ArrayRef(parts)
                               .drop_front(std::min(task.first, reply.parts))
                               .take_front(task.count))
    remove(part, task.kind);
  if (!module.verify())
    reply.module = module.print();
  return reply;
}

} // namespace inlinescope
