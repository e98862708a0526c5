// Formats the sentences and errors that users read.

#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace inlinescope {

/// `format` is a literal in `llvm::formatv` syntax; users' text goes into
/// `values`.
template <typename... Values>
std::string phrase(const char *format, Values &&...values) {
  return llvm::formatv(format, std::forward<Values>(values)...).str();
}

template <typename... Values>
llvm::Error userError(const char *format, Values &&...values) {
  return llvm::make_error<llvm::StringError>(
      phrase(format, std::forward<Values>(values)...),
      llvm::inconvertibleErrorCode());
}

/// "1 op", "3 ops"
inline std::string counted(int64_t count, llvm::StringRef noun) {
  return phrase("{0} {1}{2}", count, noun, count == 1 ? "" : "s");
}

} // namespace inlinescope
