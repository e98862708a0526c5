#include "core/trace/IrText.h"

namespace inlinescope {

std::vector<SourceLocation> IrText::inlineStack(uint32_t line,
                                                size_t limit) const {
  std::vector<SourceLocation> stack;
  if (line >= lines.size() || lines[line].origin >= origins.size())
    return stack;
  std::vector<uint32_t> pending{lines[line].origin};
  while (!pending.empty() && stack.size() < limit) {
    uint32_t index = pending.back();
    pending.pop_back();
    const Origin &origin = origins[index];
    if (origin.callee < index && origin.caller < index)
      pending.insert(pending.end(), {origin.caller, origin.callee});
    else
      stack.push_back(origin.location);
  }
  return stack;
}

} // namespace inlinescope
