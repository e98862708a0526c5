// The outer structure of MLIR's textual pass pipelines.

#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <vector>

namespace inlinescope {

/// Splits at the commas that are outside all brackets.
std::vector<llvm::StringRef> splitPipelineList(llvm::StringRef list);

/// The op and the passes of "op(passes)".
std::optional<std::pair<llvm::StringRef, llvm::StringRef>>
splitPipelineAnchor(llvm::StringRef text);

/// Without the "builtin.module(...)" that `--pass-pipeline` has around it.
llvm::StringRef passesOnModule(llvm::StringRef pipeline);

} // namespace inlinescope
