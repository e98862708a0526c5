#include "core/engine/llvm/ModuleCut.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

namespace inlinescope {
namespace {

bool canGo(const llvm::Instruction &instruction) {
  if (instruction.isTerminator())
    return instruction.getNumSuccessors() > 0 && !instruction.isEHPad();
  return !instruction.getType()->isTokenTy() && !instruction.isEHPad();
}

std::vector<llvm::Value *> partsOf(llvm::Module &module, const CutTask &task) {
  llvm::DenseSet<llvm::StringRef> spared(
      llvm::from_range, llvm::map_range(task.spared, std::mem_fn(&Name::view)));
  std::vector<llvm::Value *> parts;
  for (llvm::Function &function : module) {
    if (task.kind == CutKind::Ops) {
      for (llvm::Instruction &instruction : llvm::instructions(function))
        if (canGo(instruction))
          parts.push_back(&instruction);
    } else if (task.kind == CutKind::Bodies
                   ? !function.isDeclaration()
                   : !spared.contains(function.getName())) {
      parts.push_back(&function);
    }
  }
  if (task.kind == CutKind::Functions && spared.empty())
    for (llvm::GlobalValue &global : module.global_values())
      if (!llvm::isa<llvm::Function>(global))
        parts.push_back(&global);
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
  auto *instruction = llvm::dyn_cast<llvm::Instruction>(part);
  if (!instruction) {
    llvm::cast<llvm::GlobalValue>(part)->eraseFromParent();
    return;
  }
  if (instruction->isTerminator()) {
    // Single-input phis stay, since they may be among the parts still to go.
    for (llvm::BasicBlock *successor : llvm::successors(instruction))
      successor->removePredecessor(instruction->getParent(),
                                   /*KeepOneInputPHIs=*/true);
    new llvm::UnreachableInst(part->getContext(), instruction->getIterator());
  }
  instruction->eraseFromParent();
}

} // namespace

CutReply cutModule(TargetModule &module, const CutTask &task) {
  std::vector<llvm::Value *> parts = partsOf(module.ir(), task);
  CutReply reply{static_cast<uint32_t>(parts.size())};
  if (task.first == none)
    return reply;
  for (llvm::Value *part : llvm::ArrayRef(parts)
                               .drop_front(std::min(task.first, reply.parts))
                               .take_front(task.count))
    remove(part, task.kind);
  if (task.kind == CutKind::Ops)
    for (llvm::Function &function : module.ir())
      if (!function.isDeclaration())
        llvm::EliminateUnreachableBlocks(function);
  if (!module.verify())
    reply.module = module.print();
  return reply;
}

} // namespace inlinescope
