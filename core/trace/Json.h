// The trace's values as JSON values.

#pragma once

#include "core/trace/Outline.h"

#include "llvm/Support/JSON.h"

namespace inlinescope {

/// Symbols and paths can hold any bytes, and JSON only UTF-8.
inline llvm::json::Value jsonText(std::string text) {
  return llvm::json::isUTF8(text) ? std::move(text) : llvm::json::fixUTF8(text);
}

/// Null for the empty name.
inline llvm::json::Value jsonText(Name name) {
  if (name.empty())
    return nullptr;
  if (llvm::json::isUTF8(name.view()))
    return name.view();
  return llvm::json::fixUTF8(name.view());
}

/// Null for an unknown location.
inline llvm::json::Value jsonText(const SourceLocation &location) {
  return location.known() ? jsonText(location.str()) : nullptr;
}

inline llvm::json::Value jsonTexts(llvm::ArrayRef<std::string> texts) {
  llvm::json::Array array;
  for (const std::string &text : texts)
    array.push_back(jsonText(text));
  return array;
}

/// Null for `none`.
inline llvm::json::Value jsonIndex(uint32_t index) {
  return index == none ? llvm::json::Value(nullptr) : index;
}

} // namespace inlinescope
