#include "core/trace/RemarksFile.h"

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
  llvm::StringRef text = (*buffer)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  return text.str() + '\n';
}

} // namespace inlinescope
