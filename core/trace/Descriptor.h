// Owns a file descriptor.

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <utility>

namespace inlinescope {

class Descriptor {
public:
  Descriptor() = default;
  explicit Descriptor(int number) : number(number) {}
  Descriptor(Descriptor &&other) noexcept
      : number(std::exchange(other.number, -1)) {}
  Descriptor &operator=(Descriptor &&other) noexcept {
    std::swap(number, other.number);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number; }
  explicit operator bool() const { return number >= 0; }
  void close();

  /// Returns false where the reader is gone. Safe in a signal handler.
  bool writeAll(llvm::StringRef bytes) const;

  /// Two connected sockets of `type`, which no program that we start inherits.
  static llvm::Expected<std::pair<Descriptor, Descriptor>> socketPair(int type);

private:
  int number = -1;
};

} // namespace inlinescope
