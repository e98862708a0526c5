#include "core/browse/TextLines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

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

std::string shortened(llvm::StringRef text, size_t columns) {
  size_t all = columnCount(text);
  if (all <= columns)
    return text.str();
  size_t head = columns / 3;
  return (text.take_front(offsetOfColumn(text, head)) + "…" +
          text.drop_front(offsetOfColumn(text, all - (columns - head - 1))))
      .str();
}

std::string printable(llvm::StringRef text) {
  std::string result;
  while (!text.empty()) {
    size_t size =
        llvm::getUTF8SequenceSize(text.bytes_begin(), text.bytes_end());
    llvm::StringRef character = text.take_front(std::max<size_t>(size, 1));
    text = text.drop_front(character.size());
    // XML forbids these two, although they are valid UTF-8.
    if (size > 1 ? character != "\uFFFE" && character != "\uFFFF"
                 : llvm::isPrint(character.front())) {
      result += character;
      continue;
    }
    for (uint8_t byte : character)
      result += "\\" + llvm::toHex(byte);
  }
  return result;
}

} // namespace inlinescope
