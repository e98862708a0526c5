#include "core/engine/llvm/FunctionIndex.h"

#include "core/engine/llvm/DebugChain.h"

#include "llvm/IR/Module.h"

namespace inlinescope {
namespace {

std::string symbolOf(const llvm::Function &function) {
  if (function.hasName())
    return function.getName().str();
  std::string operand;
  llvm::raw_string_ostream stream(operand);
  function.printAsOperand(stream, /*PrintType=*/false);
  return operand.substr(1);
}

} // namespace

FunctionIndex::FunctionIndex(llvm::Module &module, Outline &outline,
                             SiteLedger &ledger)
    : ledger(ledger) {
  for (llvm::Function &function : module) {
    if (function.isIntrinsic())
      continue;
    FunctionId id = bind(function);
    resize(id, function.getInstructionCount());
    described[id].ops = ops(id);
  }
  outline.functions = described;
  outline.ops = total;
  reported = described.size();
  ledger.nameFunctions(described);
}

FunctionId FunctionIndex::bind(llvm::Function &function) {
  std::string symbol = symbolOf(function);
  auto [entry, isNew] = byName.try_emplace(symbol, entries.size());
  if (isNew) {
    entries.emplace_back();
    Name name(symbol);
    described.push_back({name, Name(quoteSymbol(symbol)), name,
                         sourceOf(function), 0, !function.isDeclaration(),
                         !function.hasLocalLinkage()});
  }
  entries[entry->second].handle = &function;
  return byAddress[&function] = entry->second;
}

FunctionId FunctionIndex::idOf(llvm::Function &function) {
  auto known = byAddress.find(&function);
  if (known != byAddress.end() && entries[known->second].handle == &function)
    return known->second;
  size_t named = described.size();
  FunctionId id = bind(function);
  if (described.size() > named)
    ledger.nameFunctions(described);
  return id;
}

llvm::Function *FunctionIndex::function(FunctionId id) const {
  if (id >= entries.size())
    return nullptr;
  return llvm::cast_if_present<llvm::Function>(
      static_cast<llvm::Value *>(entries[id].handle));
}

void FunctionIndex::resize(FunctionId id, uint32_t ops) {
  total += ops - std::exchange(entries[id].ops, ops);
}

void FunctionIndex::report(StepRecord &record) {
  for (; reported < described.size(); ++reported)
    record.newFunctions.push_back(described[reported]);
}

} // namespace inlinescope
