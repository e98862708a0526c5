// Lists folders, for the file dialog and the start screen.

#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace inlinescope {

struct FolderEntry {
  std::string name;
  std::string path;
  bool isFolder = false;
};

/// Without hidden entries; folders first, then by name.
llvm::Expected<std::vector<FolderEntry>> listFolder(llvm::StringRef folder);

struct Sample {
  std::string name;
  std::string path;
  /// The file's first comment line.
  std::string description;
};

/// The IR and source files of `folder`, the tour first; none where it cannot be
/// read.
std::vector<Sample> listSamples(llvm::StringRef folder);

/// The lessons of `folder`, by their titles and summaries. For one that cannot
/// be read, the description says why.
std::vector<Sample> listLessons(llvm::StringRef folder);
/// `inlinescope/lessons` in the XDG data folder.
std::string userLessonsDirectory();

} // namespace inlinescope
