// Reads the files that locations name, on another thread.

#pragma once

#include "core/browse/Background.h"
#include "core/browse/Page.h"
#include "core/session/Input.h"

#include <map>

namespace inlinescope {

struct SourceFile {
  /// With spaces for its tabs; null where the file cannot be read.
  PageRef page;
  std::string error;
  /// What the columns of locations refer to.
  PageRef asWritten;
};

class SourceFiles {
public:
  explicit SourceFiles(Wake wake) : work(std::move(wake)) {}

  /// Null until the file has been read, so ask again after a wake. The input's
  /// own name stands for its contents; a relative path is also looked for
  /// beside the input and in the folders above it. The pointer lasts until the
  /// next call.
  const SourceFile *find(Name file, const Input &input);
  /// Forgets what was read, as when the input has changed.
  void clear();

private:
  std::map<llvm::StringRef, SourceFile> files;
  Name reading;
  Background<SourceFile> work;
};

} // namespace inlinescope
