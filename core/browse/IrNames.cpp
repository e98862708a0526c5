#include "core/browse/IrNames.h"

#include "core/browse/IrTokens.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace inlinescope {
namespace {

bool isName(const Token &token) {
  return token.kind == TokenKind::Value || token.kind == TokenKind::Block;
}

/// MLIR's location aliases and LLVM's metadata and attribute groups are
/// renumbered as freely as values are.
bool isNumberedAlias(const Token &token, Language language) {
  return token.kind == TokenKind::Attribute &&
         (token.text.starts_with("#loc") ||
          (language == Language::Llvm &&
           llvm::all_of(token.text.drop_front(), llvm::isDigit)));
}

uint64_t shapeOf(llvm::ArrayRef<Token> tokens, Language language) {
  llvm::SmallString<256> shape;
  for (const Token &token : tokens) {
    if (isName(token) || isNumberedAlias(token, language))
      shape += static_cast<char>(token.kind);
    else
      shape += token.text;
    shape += ' ';
  }
  return llvm::xxh3_64bits(shape.str());
}

/// The names in sight. A value is seen in nested regions, a block is not.
class Scopes {
public:
  void open() { regions.emplace_back(); }

  void close() {
    if (regions.size() == 1)
      return;
    for (llvm::StringRef name : regions.back().values)
      values.erase(name);
    regions.pop_back();
  }

  /// Binds the name to `fresh` unless it is in sight already.
  EntityId resolve(const Token &token, EntityId fresh) {
    if (token.kind == TokenKind::Block)
      return regions.back().blocks.try_emplace(token.text, fresh).first->second;
    auto [entry, added] = values.try_emplace(token.text, fresh);
    if (added)
      regions.back().values.push_back(token.text);
    return entry->second;
  }

private:
  struct Region {
    std::vector<llvm::StringRef> values;
    llvm::DenseMap<llvm::StringRef, EntityId> blocks;
  };
  std::vector<Region> regions{1};
  llvm::DenseMap<llvm::StringRef, EntityId> values;
};

} // namespace

IrNames::IrNames(llvm::ArrayRef<llvm::StringRef> lines, Language language) {
  Scopes scopes;
  for (llvm::StringRef line : lines) {
    auto tokens = tokenize(line, language);
    if (tokens.size() > 1 && tokens.back().kind == TokenKind::Comment)
      tokens.pop_back();
    uint64_t shape = lineShapes.emplace_back(shapeOf(tokens, language));
    lineSpellings.push_back(llvm::xxh3_64bits(line));
    firstMention.push_back(allMentions.size());
    if (tokens.empty())
      continue;
    if (tokens.front().text == "}")
      scopes.close();

    // Results come before the op's name and belong to the enclosing region;
    // new names after it are the arguments of the region that the line opens.
    bool opensRegion = tokens.back().text == "{";
    bool isLabel = tokens.front().kind == TokenKind::Block;
    bool amongResults = tokens.front().kind == TokenKind::Value;
    // An LLVM phi can name a value before its definition.
    bool hasArguments = opensRegion || language == Language::Mlir;
    for (const Token &token : tokens) {
      amongResults &= token.kind != TokenKind::Op;
      if (!amongResults && std::exchange(opensRegion, false))
        scopes.open();
      if (!isName(token))
        continue;
      EntityId entity = scopes.resolve(
          // LLVM's blocks are values, and their labels lack the sigil.
          language == Language::Llvm
              ? Token{TokenKind::Value, token.text.ltrim('%')}
              : token,
          allDefinitions.size());
      bool isNew = entity == allDefinitions.size();
      bool defines = amongResults || isLabel ||
                     (isNew && hasArguments && token.kind == TokenKind::Value);
      if (isNew)
        allDefinitions.emplace_back();
      if (defines)
        allDefinitions[entity] = {static_cast<uint32_t>(lineShapes.size() - 1),
                                  shape + allMentions.size() -
                                      firstMention.back()};
      allMentions.push_back({entity, defines});
    }
  }
  firstMention.push_back(allMentions.size());
}

} // namespace inlinescope
