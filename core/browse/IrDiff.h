// The line diff of two printed pieces of IR. Values and blocks that were only
// renumbered are no change; an operand that is now another value is one.

#pragma once

#include "core/browse/IrNames.h"

#include <string>

namespace inlinescope {

enum class LineChange : uint8_t { Same, Removed, Added };

struct DiffLine {
  LineChange change;
  /// From 0. On the side that lacks the line, the line that comes next.
  uint32_t before;
  uint32_t after;
};

/// Every line of both texts, in order; in each change the removals come first.
std::vector<DiffLine> diffIr(const IrNames &before, const IrNames &after);

/// The hunks as `diff -u` prints them, without the two lines that name files.
/// Empty where nothing changed.
std::string unifiedDiff(llvm::StringRef before, llvm::StringRef after,
                        Language language = Language::Mlir);

} // namespace inlinescope
