#include "core/session/SideBySide.h"

#include "llvm/ADT/MapVector.h"

namespace inlinescope {
namespace {

std::vector<FunctionResult> resultsOf(const Trace &trace) {
  std::vector<FunctionResult> results;
  for (uint32_t ops : trace.functionOpsAfter())
    results.push_back({ops});
  for (SiteId id = 0; id < trace.sites().size(); ++id) {
    const Site &site = trace.sites()[id];
    if (trace.wasInlined(id))
      ++results[site.caller].inlined;
    else if (trace.life(id).removed == none && site.callee != none &&
             trace.function(site.callee).hasBody)
      ++results[site.caller].left;
  }
  return results;
}

} // namespace

std::vector<FunctionPair> sideBySide(const Run &first, const Run &second) {
  llvm::MapVector<llvm::StringRef, FunctionPair> byName;
  for (auto [side, run] : llvm::enumerate(std::array{&first, &second}))
    for (auto [function, result] :
         llvm::zip(run->trace.outline().functions, resultsOf(run->trace))) {
      if (!function.hasBody)
        continue;
      FunctionPair &pair = byName[function.name.view()];
      pair.name = function.name;
      pair.results[side] = result;
    }

  std::vector<FunctionPair> pairs;
  for (const auto &[name, pair] : byName)
    if (pair.results[0].ops + pair.results[1].ops > 0)
      pairs.push_back(pair);
  auto rank = [](const FunctionPair &pair) {
    const auto &[a, b] = pair.results;
    return std::tuple(a.ops == 0 || b.ops == 0,
                      -std::abs(int64_t{a.left} - b.left), pair.name.view());
  };
  llvm::sort(pairs,
             [&](const auto &a, const auto &b) { return rank(a) < rank(b); });
  return pairs;
}

} // namespace inlinescope
