#include "tests/support/Processes.h"

#include "llvm/ADT/StringExtras.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

namespace inlinescope {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(pid_t process) {
  return fs::path("/proc") / std::to_string(process);
}

/// 0 where the process is gone.
size_t statusOf(pid_t process, llvm::StringRef label,
                const char *file = "status") {
  std::ifstream status(folderOf(process) / file);
  size_t value = 0;
  for (std::string word; status >> word;)
    if (word == label)
      status >> value;
  return value;
}

} // namespace

std::vector<pid_t> descendantsOf(pid_t process) {
  std::map<pid_t, std::vector<pid_t>> children;
  for (const fs::directory_entry &entry : fs::directory_iterator("/proc"))
    if (pid_t pid = 0; llvm::to_integer(entry.path().filename().string(), pid))
      children[statusOf(pid, "PPid:")].push_back(pid);
  std::vector<pid_t> found = children[process];
  for (size_t i = 0; i < found.size(); ++i)
    llvm::append_range(found, children[found[i]]);
  return found;
}

void eventually(const std::function<bool()> &holds) {
  using namespace std::chrono;
  auto deadline = steady_clock::now() + 30s;
  while (!holds() && steady_clock::now() < deadline)
    std::this_thread::sleep_for(5ms);
}

size_t descriptorsOf(pid_t process) {
  return std::distance(fs::directory_iterator(folderOf(process) / "fd"), {});
}

size_t residentKilobytesOf(pid_t process) {
  return statusOf(process, "RssAnon:");
}

size_t proportionalKilobytesOf(pid_t process) {
  return statusOf(process, "Pss:", "smaps_rollup");
}

} // namespace inlinescope
