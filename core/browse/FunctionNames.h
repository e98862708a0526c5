// Display names for the functions of a trace, each demangled once.

#pragma once

#include "core/trace/Trace.h"

#include <unordered_map>

namespace inlinescope {

/// The strings last as long as the cache, which serves any number of runs.
class FunctionNames {
public:
  llvm::StringRef of(const Function &function);
  /// Says so where the call is indirect.
  llvm::StringRef callee(const Trace &trace, SiteId site);

  /// Whether a search for `word` finds the function: by a part of its display
  /// name in any case, or by the start of its symbol.
  bool matches(const Function &function, llvm::StringRef word);
  /// Whether `name` is one of the function's names, in full.
  bool isCalled(const Function &function, llvm::StringRef name);

  /// The function whose qualified symbol is `name`, or else all so called.
  std::vector<FunctionId> find(const Trace &trace, llvm::StringRef name);

private:
  /// By the address of the interned name.
  std::unordered_map<const char *, std::string> names;
};

} // namespace inlinescope
