// The languages whose text the window shows.

#pragma once

#include "core/trace/Outline.h"

namespace inlinescope {

/// `C` stands for C++ too.
enum class Language : uint8_t { Mlir, Llvm, C, Fortran, Other };

inline bool isIr(Language language) { return language <= Language::Llvm; }

/// What begins a comment that runs to the end of the line.
inline llvm::StringRef commentMark(Language language) {
  return language == Language::Llvm      ? ";"
         : language == Language::Fortran ? "!"
                                         : "//";
}

/// That in which the run's IR is printed.
inline Language languageOf(const Outline &outline) {
  return outline.inliner == InlinerKind::Llvm ? Language::Llvm : Language::Mlir;
}

/// By the extension. C++'s standard headers have none.
Language languageOfFile(llvm::StringRef path);

} // namespace inlinescope
