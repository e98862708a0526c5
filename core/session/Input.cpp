#include "core/session/Input.h"

#include "core/trace/Descriptor.h"
#include "core/trace/TextEncoding.h"
#include "core/trace/Wording.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

#include <fcntl.h>
#include <unistd.h>

namespace inlinescope {
namespace {

namespace fs = llvm::sys::fs;

constexpr uint64_t largestInput = uint64_t{512} << 20;

llvm::Error tooLarge(llvm::StringRef name) {
  return userError("{0} is larger than {1} MB, which is InlineScope's limit",
                   name, largestInput >> 20);
}

/// Reads in pieces, since a pipe or a device may never end.
llvm::Error readAll(const Descriptor &file, Input &input) {
  fs::file_status status;
  if (!fs::status(file.get(), status)) {
    if (fs::is_directory(status))
      return userError("{0} is a folder, not a file", input.name);
    if (status.getSize() > largestInput)
      return tooLarge(input.name);
    input.contents.reserve(status.getSize());
  }
  std::vector<char> piece(1 << 18);
  while (input.contents.size() <= largestInput) {
    llvm::Expected<size_t> size = fs::readNativeFile(file.get(), piece);
    if (!size)
      return userError("cannot read {0}: {1}", input.name,
                       toString(size.takeError()));
    if (*size == 0)
      return llvm::Error::success();
    input.contents.append(piece.data(), *size);
  }
  return tooLarge(input.name);
}

llvm::Error normalizeText(Input &input) {
  if (llvm::Error error = toPlainUtf8(input.contents, input.name))
    return error;
  if (input.contents.find('\0') != std::string::npos)
    return userError(
        "{0} is a binary file, and not MLIR bytecode or LLVM bitcode",
        input.name);
  return llvm::Error::success();
}

bool isBitcode(llvm::StringRef contents) {
  return llvm::identify_magic(contents) == llvm::file_magic::bitcode;
}

} // namespace

bool Input::isBytecode() const {
  return contents.starts_with("ML\xEFR") || isBitcode(contents);
}

bool looksLikeLlvmIr(llvm::StringRef text) {
  constexpr size_t longestOpening = 1024;
  static const llvm::Regex opening(
      "^([;@$]|(source_filename|target|define|declare|attributes)[ =]|"
      "%[^=]*= *type )");
  return opening.match(text.ltrim().take_front(longestOpening));
}

std::string asFileArgument(llvm::StringRef path) {
  // To LLVM's tools, @FILE is a file of further arguments.
  bool isAmbiguous = path.starts_with("-") || path.starts_with("@");
  return (isAmbiguous ? "./" : "") + path.str();
}

llvm::Expected<Input> Input::read(llvm::StringRef path) {
  bool piped = path == "-";
  Input input{piped ? "<stdin>" : path.str()};
  Descriptor file(piped ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : ::open(input.name.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file)
    return userError("cannot open {0}: {1}", input.name,
                     llvm::errnoAsErrorCode().message());
  if (llvm::Error error = readAll(file, input))
    return error;
  if (!input.isBytecode())
    if (llvm::Error error = normalizeText(input))
      return error;
  input.isLlvmIr = path.ends_with(".ll") || path.ends_with(".bc") ||
                   isBitcode(input.contents) || looksLikeLlvmIr(input.contents);
  return input;
}

} // namespace inlinescope
