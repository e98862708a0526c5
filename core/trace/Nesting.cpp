#include "core/trace/Nesting.h"

namespace inlinescope {

const char *findTooDeep(llvm::StringRef text) {
  size_t depth = 0;
  // These are also operators, so one that is never closed ends with its line.
  size_t angles = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
    case '"':
      for (++i; i < text.size() && text[i] != '"' && text[i] != '\n'; ++i)
        i += text[i] == '\\';
      break;
    case '/':
      if (text.substr(i).starts_with("//"))
        i = std::min(text.find('\n', i), text.size());
      break;
    case '(':
    case '[':
    case '{':
      if (++depth > deepestNesting)
        return text.data() + i;
      break;
    case '<':
      if (!text.substr(i).starts_with("<=") && ++angles > deepestNesting)
        return text.data() + i;
      break;
    case '>':
      angles -= angles > 0 && text[i - 1] != '-';
      break;
    case '\n':
      angles = 0;
      break;
    case ')':
    case ']':
    case '}':
      depth -= depth > 0;
      break;
    default:
      break;
    }
  }
  return nullptr;
}

} // namespace inlinescope
