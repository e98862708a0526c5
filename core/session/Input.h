// The text or bytecode that the inliner is to read.

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace inlinescope {

struct Input {
  /// What locations call the file: its path as the user gave it.
  std::string name;
  /// UTF-8 without a byte order mark, or bytecode.
  std::string contents;
  /// LLVM IR, as opposed to MLIR.
  bool isLlvmIr = false;
  /// Where a compiler made the contents: the source file, and the command that
  /// prints them. No file is then called `name`.
  std::string source;
  std::vector<std::string> command;

  /// MLIR's bytecode or LLVM's bitcode.
  bool isBytecode() const;

  /// Reads a file, or standard input for "-". The error names the path.
  static llvm::Expected<Input> read(llvm::StringRef path);
};

/// Whether the text begins as only LLVM IR does, and no MLIR.
bool looksLikeLlvmIr(llvm::StringRef text);

/// `path`, spelled so that no program takes it for an option.
std::string asFileArgument(llvm::StringRef path);

} // namespace inlinescope
