#include "core/trace/Descriptor.h"

#include "llvm/Support/Errno.h"

#include <sys/socket.h>
#include <unistd.h>

namespace inlinescope {

void Descriptor::close() {
  if (number >= 0)
    ::close(std::exchange(number, -1));
}

bool Descriptor::writeAll(llvm::StringRef bytes) const {
  while (!bytes.empty()) {
    ssize_t written = llvm::sys::RetryAfterSignal(-1, ::write, number,
                                                  bytes.data(), bytes.size());
    if (written < 0)
      return false;
    bytes = bytes.drop_front(written);
  }
  return true;
}

llvm::Expected<std::pair<Descriptor, Descriptor>>
Descriptor::socketPair(int type) {
  int ends[2];
  if (::socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends) != 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  return std::pair(Descriptor(ends[0]), Descriptor(ends[1]));
}

} // namespace inlinescope
