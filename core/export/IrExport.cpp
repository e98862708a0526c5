#include "core/export/IrExport.h"

#include "core/trace/Wording.h"

namespace inlinescope {

llvm::Expected<std::string> exportIr(Replayer &replayer, const RunRef &run,
                                     StepIndex step, FunctionId function) {
  if (step == none && !run->finished())
    return userError("the run has no final IR; choose one of its steps");
  std::optional<std::string> text;
  JobHandle job = replayer.start(
      run, PrintTask{step, function}, step, [&](ReplyBody &&reply) {
        if (auto *printed = std::get_if<IrText>(&reply))
          text = std::move(printed->text);
      });
  replayer.waitUntil([&] { return text.has_value(); });
  if (!text)
    return userError("the engine fails before it can print that step");
  if (text->empty() && function != none)
    return userError("{0} is gone by then",
                     run->trace.function(function).name.view());
  return text->ends_with('\n') ? *text : *text + "\n";
}

} // namespace inlinescope
