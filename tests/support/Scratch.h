// A folder that lasts as long as a test.

#pragma once

#include "core/session/AtomicWrite.h"
#include "core/session/Input.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

namespace inlinescope {

class Scratch {
public:
  Scratch() {
    llvm::cantFail(llvm::errorCodeToError(
        llvm::sys::fs::createUniqueDirectory("inlinescope", folder)));
  }
  ~Scratch() {
    llvm::consumeError(
        llvm::errorCodeToError(llvm::sys::fs::remove_directories(folder)));
  }
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;

  std::string path(llvm::StringRef name) const {
    return (folder + "/" + name).str();
  }
  static void write(llvm::StringRef path, llvm::StringRef text) {
    llvm::cantFail(writeAtomically(path, text));
  }
  static std::string read(llvm::StringRef path) {
    return llvm::cantFail(Input::read(path)).contents;
  }

private:
  llvm::SmallString<64> folder;
};

} // namespace inlinescope
