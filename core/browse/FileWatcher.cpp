#include "core/browse/FileWatcher.h"

#include "core/session/Input.h"

#include "llvm/Support/FileSystem.h"

namespace inlinescope {
namespace {

constexpr std::chrono::milliseconds interval{120};

using Version = std::optional<
    std::tuple<llvm::sys::fs::UniqueID, llvm::sys::TimePoint<>, uint64_t>>;

Version versionOf(llvm::StringRef path) {
  llvm::sys::fs::file_status status;
  if (llvm::sys::fs::status(path, status) || !is_regular_file(status))
    return std::nullopt;
  return std::tuple(status.getUniqueID(), status.getLastModificationTime(),
                    status.getSize());
}

} // namespace

FileWatcher::FileWatcher(std::string path, Wake wake)
    : path(std::move(path)), wake(std::move(wake)),
      thread([this](const std::stop_token &stop) { watch(stop); }) {}

std::optional<std::string> FileWatcher::take() {
  std::scoped_lock lock(mutex);
  return std::exchange(contents, std::nullopt);
}

void FileWatcher::watch(const std::stop_token &stop) {
  Version reported;
  Version previous;
  std::condition_variable_any never;
  while (!stop.stop_requested()) {
    // A version counts once it has been seen twice: the writer is then done.
    Version current = versionOf(path);
    bool isNew = current && current == previous && current != reported;
    previous = current;
    std::optional<Input> input;
    if (isNew) {
      reported = current;
      input = llvm::expectedToOptional(Input::read(path));
    }
    std::unique_lock lock(mutex);
    if (input) {
      contents = std::move(input->contents);
      if (wake)
        wake();
    }
    never.wait_for(lock, stop, interval, [] { return false; });
  }
}

} // namespace inlinescope
