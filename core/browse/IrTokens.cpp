#include "core/browse/IrTokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <array>

namespace inlinescope {
namespace {

using llvm::StringRef;

bool isWordCharacter(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$' ||
         !llvm::isASCII(c);
}

size_t wordEnd(StringRef text, size_t from) {
  return std::min(text.find_if_not(isWordCharacter, from), text.size());
}

size_t stringEnd(StringRef text, size_t quote) {
  size_t end = quote + 1;
  while (end < text.size() && text[end] != '"')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

bool isBuiltinType(StringRef word) {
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

using Tokens = llvm::SmallVector<Token, 32>;

/// A sigil and the name behind it, which may be quoted.
Token named(TokenKind kind, StringRef rest) {
  bool isQuoted = rest.substr(1).starts_with("\"");
  return {kind,
          rest.take_front(isQuoted ? stringEnd(rest, 1) : wordEnd(rest, 1))};
}

/// What all the languages spell alike.
Token plainToken(StringRef rest, Language language) {
  if (rest.starts_with(commentMark(language)))
    return {TokenKind::Comment, rest};
  if (rest.front() == '"')
    return {TokenKind::String, rest.take_front(stringEnd(rest, 0))};
  if (!isWordCharacter(rest.front()))
    return {TokenKind::Punctuation, rest.take_front(1)};
  return {llvm::isDigit(rest.front()) ? TokenKind::Number : TokenKind::Word,
          rest.take_front(wordEnd(rest, 1))};
}

Token mlirToken(StringRef rest) {
  static constexpr std::pair<char, TokenKind> sigils[] = {
      {'%', TokenKind::Value},
      {'^', TokenKind::Block},
      {'!', TokenKind::Type},
      {'#', TokenKind::Attribute},
      {'@', TokenKind::Symbol}};
  for (auto [sigil, kind] : sigils)
    if (rest.front() == sigil)
      return named(kind, rest);
  Token token = plainToken(rest, Language::Mlir);
  if (token.kind == TokenKind::Word && isBuiltinType(token.text))
    token.kind = TokenKind::Type;
  return token;
}

/// Named types share the sigil of values; these are the names that Clang gives.
bool isLlvmStruct(StringRef name) {
  name = name.ltrim("%\"");
  return name.starts_with("struct.") || name.starts_with("class.") ||
         name.starts_with("union.");
}

Token llvmToken(StringRef rest, llvm::ArrayRef<Token> before) {
  static constexpr StringRef types[] = {"ptr",   "void",   "half",     "bfloat",
                                        "float", "double", "x86_fp80", "fp128"};
  StringRef previous = before.empty() ? "" : before.back().text;
  if (rest.front() == '%')
    return named(isLlvmStruct(rest)    ? TokenKind::Type
                 : previous == "label" ? TokenKind::Block
                                       : TokenKind::Value,
                 rest);
  if (rest.front() == '@')
    return named(TokenKind::Symbol, rest);
  if (rest.front() == '!' || rest.front() == '#')
    return named(TokenKind::Attribute, rest);
  Token token = plainToken(rest, Language::Llvm);
  if (before.empty() && rest.substr(token.text.size()).starts_with(":"))
    token.kind = TokenKind::Block;
  else if (before.empty() && token.text == "dead")
    token.kind = TokenKind::Comment; // In the margin of a callee's costs.
  else if (token.text == "call")
    token.kind = TokenKind::Op;
  else if (llvm::is_contained(types, token.text) ||
           (token.text.starts_with("i") && token.text.size() > 1 &&
            llvm::all_of(token.text.substr(1), llvm::isDigit)))
    token.kind = TokenKind::Type;
  return token;
}

Token sourceToken(StringRef rest, Language language) {
  static const llvm::StringSet<> cKeywords = {
      "auto",     "bool",      "break",    "case",    "char",      "class",
      "const",    "constexpr", "continue", "default", "delete",    "do",
      "double",   "else",      "enum",     "extern",  "float",     "for",
      "if",       "inline",    "int",      "long",    "namespace", "new",
      "noexcept", "operator",  "return",   "sizeof",  "static",    "struct",
      "switch",   "template",  "this",     "typedef", "typename",  "unsigned",
      "using",    "void",      "while"};
  static const llvm::StringSet<> fortranKeywords = {
      "call",     "contains",   "do",       "elemental", "else",   "end",
      "function", "if",         "implicit", "integer",   "intent", "logical",
      "module",   "print",      "program",  "pure",      "real",   "result",
      "return",   "subroutine", "then",     "type",      "use"};
  bool isFortran = language == Language::Fortran;
  Token token = plainToken(rest, language);
  if (isFortran ? fortranKeywords.contains(token.text.lower())
                : language == Language::C && cKeywords.contains(token.text))
    token.kind = TokenKind::Op;
  return token;
}

} // namespace

Tokens tokenize(llvm::StringRef line, Language language) {
  Tokens tokens;
  // An op's name is the first word of its line, after any results.
  bool expectsOp = isIr(language);
  while (!(line = line.drop_while(llvm::isSpace)).empty()) {
    Token token = language == Language::Mlir   ? mlirToken(line)
                  : language == Language::Llvm ? llvmToken(line, tokens)
                                               : sourceToken(line, language);
    line = line.drop_front(token.text.size());
    if (expectsOp &&
        (token.kind == TokenKind::Word || token.kind == TokenKind::String))
      token.kind = TokenKind::Op;
    expectsOp &= token.kind == TokenKind::Value ||
                 token.kind == TokenKind::Number ||
                 token.kind == TokenKind::Comment ||
                 (token.kind == TokenKind::Punctuation &&
                  StringRef(",:=+-").contains(token.text));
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
