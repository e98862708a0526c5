#include "core/session/AtomicWrite.h"

#include "core/trace/Descriptor.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <sys/stat.h>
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

/// Where the file system allows, the new file has no name until it is whole, so
/// a program that is killed while writing leaves nothing behind.
llvm::Error replace(const std::string &target, llvm::StringRef contents,
                    std::optional<fs::perms> permissions) {
  constexpr int flags = O_WRONLY | O_CLOEXEC;
  constexpr mode_t ordinary = 0666;
  std::string folder = llvm::sys::path::parent_path(target).str();
  llvm::SmallString<256> temporary;
  fs::createUniquePath(".inlinescope-%%%%%%%%%%%%", temporary,
                       /*MakeAbsolute=*/false);
  temporary = folder + "/" + temporary.str().str();

  Descriptor file(::open(folder.c_str(), flags | O_TMPFILE, ordinary));
  bool named = !file;
  if (named)
    file = Descriptor(
        ::open(temporary.c_str(), flags | O_CREAT | O_EXCL, ordinary));
  if (!file)
    return lastError();
  // Some file systems have no permissions to keep.
  if (permissions)
    ::fchmod(file.get(), *permissions);
  auto giveName = [&] {
    return ::linkat(AT_FDCWD, phrase("/proc/self/fd/{0}", file.get()).c_str(),
                    AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  if (file.writeAll(contents) && ::fsync(file.get()) == 0 &&
      (named || giveName()) && ::rename(temporary.c_str(), target.c_str()) == 0)
    return llvm::Error::success();
  llvm::Error error = lastError();
  ::unlink(temporary.c_str());
  return error;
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
  if (std::error_code code =
          exists ? fs::real_path(path, target) : fs::make_absolute(target))
    return llvm::errorCodeToError(code);
  return replace(std::string(target), contents,
                 exists ? std::optional(status.permissions()) : std::nullopt);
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
