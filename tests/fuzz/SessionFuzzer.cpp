// Reads any bytes as a saved session. What is accepted must be saved in a form
// that reads back as itself.

#include "core/session/SavedSession.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
  auto resave = [](std::string contents) {
    std::optional<inlinescope::SavedSession> session = llvm::expectedToOptional(
        inlinescope::SavedSession::read({"fuzzed", std::move(contents)}));
    return session ? session->serialize() : "";
  };
  std::string once = resave({bytes, size});
  if (!once.empty() && resave(once) != once)
    std::abort();
  return 0;
}
