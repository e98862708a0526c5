// Turns symbols back into the names that their programmers wrote.

#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace inlinescope {

/// The whole demangled name: a C++ signature, or a Fortran procedure with its
/// module and host. Any other symbol is returned as it is.
std::string demangledName(llvm::StringRef symbol);

/// The demangled name without return type, parameters, template arguments and
/// the standard library's inner namespaces: `std::vector::push_back`.
std::string displayName(llvm::StringRef symbol);

/// `text`, such as a rule for a site, with each symbol in it by its shortened
/// display name.
std::string withDisplayNames(llvm::StringRef text);

} // namespace inlinescope
