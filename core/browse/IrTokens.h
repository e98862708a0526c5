// Splits a line of IR or source into tokens. It knows no dialect and never
// fails, so it also serves for text that is being edited.

#pragma once

#include "core/browse/Language.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace inlinescope {

enum class TokenKind : uint8_t {
  Punctuation,
  Word,
  /// In source, a keyword.
  Op,
  Value,
  Block,
  Symbol,
  Type,
  Attribute,
  Number,
  String,
  Comment,
  Last = Comment
};

struct Token {
  TokenKind kind;
  /// Points into the line.
  llvm::StringRef text;
};

/// Covers everything in `line` but white space.
llvm::SmallVector<Token, 32> tokenize(llvm::StringRef line,
                                      Language language = Language::Mlir);

/// The name that a `Symbol` token spells, without its sigil, quotes and
/// escapes.
std::string symbolName(llvm::StringRef token);

} // namespace inlinescope
