#include "core/trace/RemarksFile.h"

#include "core/trace/TextEncoding.h"
#include "core/trace/Wording.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace inlinescope {

llvm::Expected<std::string> readRemarks(llvm::StringRef pathOrText) {
  if (pathOrText.contains('\n'))
    return pathOrText.str();
  // Each replay reads it anew, which a pipe or a device would not bear.
  if (llvm::sys::fs::exists(pathOrText) &&
      !llvm::sys::fs::is_regular_file(pathOrText))
    return userError("{0} is not a regular file", pathOrText);
  auto buffer = llvm::MemoryBuffer::getFile(pathOrText);
  if (!buffer)
    return userError("{0}: {1}", pathOrText, buffer.getError().message());
  std::string text = (*buffer)->getBuffer().str();
  if (llvm::Error error = toPlainUtf8(text, pathOrText))
    return error;
  return text + '\n';
}

} // namespace inlinescope
