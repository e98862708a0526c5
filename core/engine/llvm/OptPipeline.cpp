#include "core/engine/llvm/OptPipeline.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/StringSet.h"

namespace inlinescope {

using llvm::StringRef;

OptPipeline::OptPipeline(TargetModule &target)
    : module(target.ir()),
      standard(module.getContext(), /*DebugLogging=*/false),
      passBuilder(target.machine(), llvm::PipelineTuningOptions(), std::nullopt,
                  &instrumentation) {
  standard.registerCallbacks(instrumentation, &modules);
  passBuilder.registerModuleAnalyses(modules);
  passBuilder.registerCGSCCAnalyses(sccs);
  passBuilder.registerFunctionAnalyses(functions);
  passBuilder.registerLoopAnalyses(loops);
  passBuilder.crossRegisterProxies(loops, functions, sccs, modules);
}

std::optional<Problem> OptPipeline::parse(StringRef text) {
  auto refuse = [](const std::string &why) {
    return Problem{.message = "--passes: " + why, .flag = "--passes"};
  };
  if (llvm::Error error = passBuilder.parsePassPipeline(passes, text))
    return refuse(toString(std::move(error)));

  llvm::StringSet<> names;
  passes.printPipeline(llvm::nulls(), [&](StringRef className) {
    names.insert(instrumentation.getPassNameForClassName(className));
    return className;
  });
  constexpr StringRef watchable = "use default<O2> or another level, "
                                  "cgscc(inline), inliner-wrapper, "
                                  "module-inline or always-inline";
  for (StringRef name : {"partial-inliner", "sample-profile"})
    if (names.contains(name))
      return refuse(phrase("{0} inlines without asking an advisor, so it "
                           "cannot be watched; {1}",
                           name, watchable));
  for (StringRef name : {"inline", "module-inline", "always-inline"})
    if (names.contains(name))
      return std::nullopt;
  return refuse(phrase("'{0}' has no inliner; {1}", text, watchable));
}

} // namespace inlinescope
