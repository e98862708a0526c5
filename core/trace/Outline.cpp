#include "core/trace/Outline.h"

#include "llvm/ADT/Twine.h"

#include <algorithm>

namespace inlinescope {

std::string SourceLocation::str() const {
  if (!known())
    return "unknown";
  return (file.view() + ":" + llvm::Twine(line) + ":" + llvm::Twine(column))
      .str();
}

llvm::ArrayRef<Reference> Outline::referencesOf(FunctionId user) const {
  auto found = std::ranges::equal_range(references, user, {}, &Reference::user);
  return {std::to_address(found.begin()), found.size()};
}

} // namespace inlinescope
