#include "core/browse/IrTokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <array>

namespace inlinescope {
namespace {

bool isWordCharacter(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$' ||
         !llvm::isASCII(c);
}

size_t wordEnd(llvm::StringRef text, size_t from) {
  return std::min(text.find_if_not(isWordCharacter, from), text.size());
}

size_t stringEnd(llvm::StringRef text, size_t quote) {
  size_t end = quote + 1;
  while (end < text.size() && text[end] != '"')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

bool isBuiltinType(llvm::StringRef word) {
  static constexpr std::array<llvm::StringLiteral, 7> names = {
      "index", "memref", "tensor", "vector", "complex", "tuple", "none"};
  if (word.consume_front("si") || word.consume_front("ui") ||
      word.consume_front("bf"))
    return !word.empty() && llvm::isDigit(word.front());
  if (word.size() > 1 && (word[0] == 'i' || word[0] == 'f') &&
      llvm::isDigit(word[1]))
    return true;
  return llvm::is_contained(names, word);
}

Token firstToken(llvm::StringRef rest) {
  auto word = [&](TokenKind kind) {
    return Token{kind, rest.take_front(wordEnd(rest, 1))};
  };
  switch (rest.front()) {
  case '%':
    return word(TokenKind::Value);
  case '^':
    return word(TokenKind::Block);
  case '!':
    return word(TokenKind::Type);
  case '#':
    return word(TokenKind::Attribute);
  case '"':
    return {TokenKind::String, rest.take_front(stringEnd(rest, 0))};
  case '@':
    if (rest.starts_with("@\""))
      return {TokenKind::Symbol, rest.take_front(stringEnd(rest, 1))};
    return word(TokenKind::Symbol);
  default:
    break;
  }
  if (rest.starts_with("//"))
    return {TokenKind::Comment, rest};
  if (llvm::isDigit(rest.front()))
    return word(TokenKind::Number);
  if (!isWordCharacter(rest.front()))
    return {TokenKind::Punctuation, rest.take_front(1)};
  Token token = word(TokenKind::Word);
  if (isBuiltinType(token.text))
    token.kind = TokenKind::Type;
  return token;
}

} // namespace

llvm::SmallVector<Token, 32> tokenize(llvm::StringRef line) {
  llvm::SmallVector<Token, 32> tokens;
  // An op's name is the first word of its line, after any results.
  bool expectsOp = true;
  while (!(line = line.drop_while(llvm::isSpace)).empty()) {
    Token token = firstToken(line);
    line = line.drop_front(token.text.size());
    if (expectsOp &&
        (token.kind == TokenKind::Word || token.kind == TokenKind::String))
      token.kind = TokenKind::Op;
    expectsOp &= token.kind == TokenKind::Value ||
                 token.kind == TokenKind::Number || token.text == "," ||
                 token.text == ":" || token.text == "=";
    tokens.push_back(token);
  }
  return tokens;
}

std::string symbolName(llvm::StringRef token) {
  token.consume_front("@");
  if (!token.consume_front("\""))
    return token.str();
  token.consume_back("\"");
  std::string name;
  for (size_t i = 0; i < token.size(); ++i) {
    uint8_t byte = token[i];
    if (byte == '\\' && i + 2 < token.size() &&
        llvm::tryGetHexFromNibbles(token[i + 1], token[i + 2], byte))
      i += 2;
    else if (byte == '\\' && i + 1 < token.size())
      byte = token[++i];
    name += static_cast<char>(byte);
  }
  return name;
}

} // namespace inlinescope
