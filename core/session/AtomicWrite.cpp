#include "core/session/AtomicWrite.h"

#include "core/trace/Descriptor.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <unistd.h>

namespace inlinescope {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error lastError() {
  return llvm::errorCodeToError(llvm::errnoAsErrorCode());
}

llvm::Error writeInPlace(const Descriptor &file, llvm::StringRef contents) {
  return file && file.writeAll(contents) ? llvm::Error::success() : lastError();
}

llvm::Error write(llvm::StringRef path, llvm::StringRef contents) {
  if (path == "-")
    return writeInPlace(Descriptor(::dup(STDOUT_FILENO)), contents);
  fs::file_status status;
  bool exists = !fs::status(path, status);
  // Renaming over a device or a pipe would destroy it.
  if (exists && !fs::is_regular_file(status))
    return writeInPlace(Descriptor(::open(path.str().c_str(), O_WRONLY)),
                        contents);

  llvm::SmallString<256> target(path);
  if (exists)
    if (std::error_code code = fs::real_path(path, target))
      return llvm::errorCodeToError(code);
  std::string temporary = (target + ".XXXXXX").str();
  Descriptor file(::mkostemp(temporary.data(), O_CLOEXEC));
  if (!file)
    return lastError();
  unsigned ordinary = (fs::all_read | fs::all_write) & ~fs::getUmask();
  fs::setPermissions(file.get(), exists ? status.permissions()
                                        : static_cast<fs::perms>(ordinary));
  if (file.writeAll(contents) && ::fsync(file.get()) == 0 &&
      ::rename(temporary.c_str(), target.c_str()) == 0)
    return llvm::Error::success();
  llvm::Error error = lastError();
  ::unlink(temporary.c_str());
  return error;
}

} // namespace

llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef contents) {
  if (llvm::Error error = write(path, contents))
    return userError("cannot write {0}: {1}",
                     path == "-" ? "to standard output" : path,
                     toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Error refuseToOverwrite(llvm::StringRef output, llvm::StringRef input) {
  if (output != "-" && fs::is_regular_file(output) &&
      fs::equivalent(output, input))
    return userError("{0} is the input, and is left as it is; name another "
                     "file to write",
                     output);
  return llvm::Error::success();
}

} // namespace inlinescope
