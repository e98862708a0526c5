// An interned string. A trace repeats the same few op names, dialects and file
// paths in every record; interning keeps the records small and cheap to copy.

#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace inlinescope {

/// Valid for the life of the process, and safe to create on any thread.
class Name {
public:
  Name() = default;
  explicit Name(llvm::StringRef text);

  /// The text is followed by a NUL, so `data()` is also a C string.
  llvm::StringRef view() const { return text ? *text : llvm::StringRef(""); }
  std::string str() const { return view().str(); }
  bool empty() const { return !text; }

  bool operator==(const Name &) const = default;

private:
  const llvm::StringRef *text = nullptr;
};

} // namespace inlinescope
