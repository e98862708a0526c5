#include "core/browse/TextLines.h"

#include <algorithm>

namespace inlinescope {

static bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

std::vector<llvm::StringRef> splitLines(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    auto [line, rest] = text.split('\n');
    line.consume_back("\r");
    lines.push_back(line);
    text = rest;
  }
  return lines;
}

size_t columnCount(llvm::StringRef text) {
  return std::ranges::count_if(text, startsCharacter);
}

size_t offsetOfColumn(llvm::StringRef line, size_t column) {
  for (size_t offset = 0; offset < line.size(); ++offset)
    if (startsCharacter(line[offset]) && column-- == 0)
      return offset;
  return line.size();
}

} // namespace inlinescope
