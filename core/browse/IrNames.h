// Tells which mentions of SSA values and blocks in printed IR are of the same
// thing, although sibling regions and functions reuse names.

#pragma once

#include "core/browse/Language.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <vector>

namespace inlinescope {

/// Numbers the values and blocks of one text.
using EntityId = uint32_t;

struct Mention {
  EntityId entity;
  bool defines;
};

struct Definition {
  uint32_t line = 0;
  /// A hash of the line's shape and of the place in that line.
  uint64_t shape = 0;
};

class IrNames {
public:
  IrNames() = default;
  explicit IrNames(llvm::ArrayRef<llvm::StringRef> lines,
                   Language language = Language::Mlir);

  /// One for each `Value` and `Block` token of the line, in order.
  llvm::ArrayRef<Mention> mentions(size_t line) const {
    return llvm::ArrayRef(allMentions)
        .slice(firstMention[line], firstMention[line + 1] - firstMention[line]);
  }

  /// By line, a hash that leaves out names, spacing and trailing comments.
  llvm::ArrayRef<uint64_t> shapes() const { return lineShapes; }

  /// By line, a hash of all of its text.
  llvm::ArrayRef<uint64_t> spellings() const { return lineSpellings; }

  /// By entity.
  llvm::ArrayRef<Definition> definitions() const { return allDefinitions; }

private:
  std::vector<Mention> allMentions;
  std::vector<uint32_t> firstMention;
  std::vector<uint64_t> lineShapes;
  std::vector<uint64_t> lineSpellings;
  std::vector<Definition> allDefinitions;
};

} // namespace inlinescope
