// Reads a file again whenever it changes. It looks at the file a few times a
// second, which also works on network folders and across a save by rename.

#pragma once

#include "core/browse/Background.h"

#include <string>

namespace inlinescope {

class FileWatcher {
public:
  /// The first report is of the file as it is now, so that a change just before
  /// the watch began is not missed.
  FileWatcher(std::string path, Wake wake);

  /// The newest contents, once.
  std::optional<std::string> take();

private:
  void watch(const std::stop_token &stop);

  std::string path;
  Wake wake;
  std::mutex mutex;
  std::optional<std::string> contents;
  std::jthread thread;
};

} // namespace inlinescope
