// The text or bytecode that the inliner is to read.

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace inlinescope {

struct Input {
  /// What locations call the file: its path as the user gave it.
  std::string name;
  /// UTF-8 without a byte order mark, or bytecode.
  std::string contents;

  bool isBytecode() const;

  /// Reads a file, or standard input for "-". The error names the path.
  static llvm::Expected<Input> read(llvm::StringRef path);
};

} // namespace inlinescope
