#include "core/browse/DisplayName.h"

#include "core/browse/TextLines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

#include <array>
#include <optional>

namespace inlinescope {
namespace {

/// Flang writes `_Q`, then a capital before each lower-case part: M and S for a
/// module and submodule, F for a host, P for the procedure.
std::optional<std::string> fortranName(llvm::StringRef symbol) {
  if (symbol == "_QQmain")
    return "main program";
  if (!symbol.consume_front("_Q"))
    return std::nullopt;
  llvm::SmallVector<llvm::StringRef> parts;
  char tag = 0;
  while (!symbol.empty()) {
    tag = symbol.front();
    if (!llvm::StringRef("MSFP").contains(tag))
      return std::nullopt;
    llvm::StringRef part = symbol.drop_front().take_until(llvm::isUpper);
    symbol = symbol.drop_front(part.size() + 1);
    if (!part.empty())
      parts.push_back(part);
  }
  if (tag != 'P' || parts.empty())
    return std::nullopt;
  return llvm::join(parts, "::");
}

/// Takes the start of an operator's name, whose brackets enclose nothing.
llvm::StringRef operatorAt(llvm::StringRef text) {
  static constexpr std::array<llvm::StringLiteral, 12> spellings = {
      "()", "<=>", "<<=", ">>=", "->*", "<<", ">>", "<=", ">=", "->", "<", ">"};
  llvm::StringRef rest = text;
  if (!rest.consume_front("operator"))
    return {};
  for (llvm::StringRef spelling : spellings) {
    // In `operator<<int>`, the second bracket opens the template arguments.
    if (spelling == "<<" && rest.size() > 2 && rest[2] != '<' && rest[2] != '(')
      continue;
    if (rest.consume_front(spelling))
      break;
  }
  return text.drop_back(rest.size());
}

std::string withoutBrackets(llvm::StringRef name) {
  static constexpr std::array<llvm::StringLiteral, 5> noise = {
      "(anonymous namespace)::", "__cxx11::", "__1::", "__detail::", " const"};
  std::string result;
  int depth = 0;
  while (!name.empty()) {
    if (llvm::any_of(noise,
                     [&](auto word) { return name.consume_front(word); }))
      continue;
    if (name.starts_with("[abi:")) {
      name = name.split(']').second;
      continue;
    }
    llvm::StringRef piece = operatorAt(name);
    if (piece.empty())
      piece = name.take_front(1);
    name = name.drop_front(piece.size());
    if (piece == "<" || piece == "(")
      ++depth;
    else if (depth > 0 && (piece == ">" || piece == ")"))
      --depth;
    else if (depth == 0)
      result += piece;
  }
  return result;
}

} // namespace

std::string demangledName(llvm::StringRef symbol) {
  if (std::optional<std::string> name = fortranName(symbol))
    return *name;
  return symbol.starts_with("_Z") ? llvm::demangle(symbol) : symbol.str();
}

std::string displayName(llvm::StringRef symbol) {
  llvm::ItaniumPartialDemangler demangler;
  std::string terminated = symbol.str();
  if (!symbol.starts_with("_Z") ||
      demangler.partialDemangle(terminated.c_str()))
    return demangledName(symbol);
  if (!demangler.isFunction())
    return withoutBrackets(demangledName(symbol));
  std::unique_ptr<char, decltype(&std::free)> name(
      demangler.getFunctionName(nullptr, nullptr), &std::free);
  return withoutBrackets(name.get());
}

std::string withDisplayNames(llvm::StringRef text) {
  constexpr size_t longestWord = 40;
  auto isInSymbol = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  std::string result;
  while (!text.empty()) {
    llvm::StringRef word = text.take_while(isInSymbol);
    result += shortened(word.starts_with("_") ? displayName(word) : word.str(),
                        longestWord);
    result += text.substr(word.size(), 1);
    text = text.substr(word.size() + 1);
  }
  return result;
}

} // namespace inlinescope
