#include "core/trace/PipelineText.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

using llvm::StringRef;

std::vector<StringRef> splitPipelineList(StringRef list) {
  std::vector<StringRef> items;
  int depth = 0;
  size_t start = 0;
  for (auto [index, c] : llvm::enumerate(list)) {
    depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    if (c == ',' && depth == 0)
      items.push_back(
          list.slice(std::exchange(start, index + 1), index).trim());
  }
  if (!list.trim().empty())
    items.push_back(list.substr(start).trim());
  return items;
}

std::optional<std::pair<StringRef, StringRef>>
splitPipelineAnchor(StringRef text) {
  auto [anchor, passes] = text.split('(');
  if (anchor.trim().empty() || !passes.consume_back(")"))
    return std::nullopt;
  return std::pair(anchor.trim(), passes);
}

StringRef passesOnModule(StringRef pipeline) {
  pipeline = pipeline.trim();
  auto parts = splitPipelineAnchor(pipeline);
  bool wrapped = parts && parts->first == "builtin.module" &&
                 splitPipelineList(pipeline).size() == 1;
  return wrapped ? parts->second : pipeline;
}

} // namespace inlinescope
