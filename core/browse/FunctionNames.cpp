#include "core/browse/FunctionNames.h"

#include "core/browse/DisplayName.h"

namespace inlinescope {

llvm::StringRef FunctionNames::of(const Function &function) {
  llvm::StringRef name = function.name.view();
  auto [entry, added] = names.try_emplace(name.data());
  if (added) {
    llvm::StringRef symbol = function.symbol.view();
    entry->second = name.consume_back(symbol) ? name.str() + displayName(symbol)
                                              : name.str();
  }
  return entry->second;
}

llvm::StringRef FunctionNames::callee(const Trace &trace, SiteId site) {
  const Site &call = trace.sites()[site];
  if (call.callee != none)
    return of(trace.function(call.callee));
  if (call.target.empty())
    return "(indirect)";
  return of({.name = call.target, .symbol = call.target});
}

bool FunctionNames::matches(const Function &function, llvm::StringRef word) {
  return of(function).contains_insensitive(word) ||
         function.symbol.view().starts_with(word);
}

bool FunctionNames::isCalled(const Function &function, llvm::StringRef name) {
  return function.name.view() == name || function.symbol.view() == name ||
         of(function) == name;
}

std::vector<FunctionId> FunctionNames::find(const Trace &trace,
                                            llvm::StringRef name) {
  std::vector<FunctionId> found;
  for (FunctionId id = 0; id < trace.outline().functions.size(); ++id) {
    if (trace.function(id).name.view() == name)
      return {id};
    if (isCalled(trace.function(id), name))
      found.push_back(id);
  }
  return found;
}

} // namespace inlinescope
