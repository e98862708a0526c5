#include "core/trace/TextEncoding.h"

#include "core/trace/Wording.h"

#include "llvm/Support/ConvertUTF.h"

namespace inlinescope {

llvm::Error toPlainUtf8(std::string &text, llvm::StringRef name) {
  llvm::ArrayRef<char> bytes(text.data(), text.size());
  if (llvm::hasUTF16ByteOrderMark(bytes)) {
    std::string converted;
    if (!llvm::convertUTF16ToUTF8String(bytes, converted))
      return userError("{0} is not valid UTF-16", name);
    text = std::move(converted);
  }
  if (text.starts_with("\xEF\xBB\xBF"))
    text.erase(0, 3);
  return llvm::Error::success();
}

} // namespace inlinescope
