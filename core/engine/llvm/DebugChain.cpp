#include "core/engine/llvm/DebugChain.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"

namespace inlinescope {

SourceLocation sourceOf(const llvm::DILocation *location) {
  // Line 0 is what is left when code from several lines is merged.
  if (!location || location->getLine() == 0)
    return {};
  return {Name(location->getFilename()), location->getLine(),
          location->getColumn()};
}

SourceLocation sourceOf(const llvm::Function &function) {
  const llvm::DISubprogram *source = function.getSubprogram();
  if (!source || source->getLine() == 0)
    return {};
  return {Name(source->getFilename()), source->getLine(), 1};
}

llvm::SmallVector<const llvm::DILocation *, 16>
chainOf(const llvm::DILocation *location) {
  llvm::SmallVector<const llvm::DILocation *, 16> chain;
  for (; location; location = location->getInlinedAt())
    chain.push_back(location);
  return chain;
}

uint64_t hashOf(llvm::ArrayRef<const llvm::DILocation *> chain) {
  uint64_t hash = 0;
  for (const llvm::DILocation *place : chain)
    hash = llvm::hash_combine(hash, place->getScope(), place->getLine(),
                              place->getColumn());
  return hash >> 1;
}

} // namespace inlinescope
