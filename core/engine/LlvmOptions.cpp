#include "core/engine/LlvmOptions.h"

#include "llvm/Support/CommandLine.h"

namespace inlinescope {

void setLlvmOption(llvm::StringRef name, llvm::StringRef value) {
  if (llvm::cl::Option *option = llvm::cl::getRegisteredOptions().lookup(name))
    option->addOccurrence(0, name, value);
}

void applyLlvmOptions(const Settings &settings) {
  for (const SettingInfo &setting : allSettings())
    if (setting.isLlvmOption)
      for (const std::string &value : setting.values(settings))
        setLlvmOption(setting.flag.ltrim('-'), value);
}

} // namespace inlinescope
