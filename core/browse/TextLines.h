// Finds the lines of a text, and the columns of a line in a fixed-width font.

#pragma once

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace inlinescope {

/// Without their line ends, which may be CRLF. They point into `text`.
std::vector<llvm::StringRef> splitLines(llvm::StringRef text);

/// One column for each UTF-8 character.
size_t columnCount(llvm::StringRef text);
/// Where `column` starts in `line`; its size if the line is shorter.
size_t offsetOfColumn(llvm::StringRef line, size_t column);

/// At most `columns` of `text`; an ellipsis stands for what is left out of its
/// middle.
std::string shortened(llvm::StringRef text, size_t columns);
/// Valid UTF-8 without control characters: such bytes are spelled as MLIR
/// spells them, as in "\0A".
std::string printable(llvm::StringRef text);

} // namespace inlinescope
