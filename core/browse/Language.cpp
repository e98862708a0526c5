#include "core/browse/Language.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

namespace inlinescope {

Language languageOfFile(llvm::StringRef path) {
  return llvm::StringSwitch<Language>(llvm::sys::path::extension(path).lower())
      .Cases({".mlir", ".fir"}, Language::Mlir)
      .Case(".ll", Language::Llvm)
      .Cases({".f", ".f90", ".f95", ".f03", ".f08"}, Language::Fortran)
      .Cases({"", ".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".tcc"},
             Language::C)
      .Default(Language::Other);
}

} // namespace inlinescope
