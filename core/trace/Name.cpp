#include "core/trace/Name.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

#include <mutex>

namespace inlinescope {

Name::Name(llvm::StringRef spelling) {
  if (spelling.empty())
    return;
  // Never destroyed: names may be read while the process exits.
  static auto *pool =
      new llvm::StringMap<llvm::StringRef, llvm::BumpPtrAllocator>;
  static std::mutex mutex;
  std::scoped_lock lock(mutex);
  auto &entry = *pool->try_emplace(spelling).first;
  if (entry.second.empty())
    entry.second = entry.first();
  text = &entry.second;
}

} // namespace inlinescope
