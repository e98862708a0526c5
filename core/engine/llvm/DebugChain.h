// Reads an instruction's debug location, and the calls it was inlined through.

#pragma once

#include "core/trace/Outline.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class DILocation;
class Function;
} // namespace llvm

namespace inlinescope {

/// Where the code was written; unknown for null.
SourceLocation sourceOf(const llvm::DILocation *location);
SourceLocation sourceOf(const llvm::Function &function);

/// `location` and then each call that it was inlined through.
llvm::SmallVector<const llvm::DILocation *, 16>
chainOf(const llvm::DILocation *location);

/// Equal for chains through the same places, of which inlining makes separate
/// copies. It is 0 for an empty chain, and fit to be a `DenseMap` key.
uint64_t hashOf(llvm::ArrayRef<const llvm::DILocation *> chain);

} // namespace inlinescope
