#include "core/trace/Outline.h"

#include "llvm/ADT/Twine.h"

namespace inlinescope {

std::string SourceLocation::str() const {
  if (!known())
    return "unknown";
  return (file.view() + ":" + llvm::Twine(line) + ":" + llvm::Twine(column))
      .str();
}

} // namespace inlinescope
