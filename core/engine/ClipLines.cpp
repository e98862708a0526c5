#include "core/engine/ClipLines.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {

std::string clipLines(llvm::StringRef text) {
  constexpr size_t widest = 400;
  std::string clipped;
  for (llvm::StringRef line : llvm::split(text.rtrim('\n'), '\n')) {
    // A caret past the cut would point at nothing.
    if (line.size() > widest && line.take_front(widest).trim().empty())
      continue;
    clipped += line.take_front(widest);
    clipped += line.size() > widest ? " ...\n" : "\n";
  }
  return clipped;
}

} // namespace inlinescope
