#include "app/Installation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

std::string besideProgram(llvm::StringRef relative) {
  llvm::SmallString<256> path(llvm::sys::fs::getMainExecutable("", nullptr));
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, relative);
  llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  return std::string(path);
}

} // namespace

std::string stockEnginePath() { return besideProgram("inlinescope-engine"); }

std::string samplesDirectory() {
  return besideProgram("../share/inlinescope/samples");
}

std::string lessonsDirectory() {
  return besideProgram("../share/inlinescope/lessons");
}

} // namespace inlinescope
