// inlinescope run

#include "app/Command.h"
#include "core/session/AtomicWrite.h"

namespace inlinescope {

llvm::Expected<ExitStatus> runCommand(Command &command) {
  std::string text;
  bool first = true;
  llvm::Expected<ExitStatus> status =
      command.forEachChunk([&](const Settings &settings) {
        RunRef run = Recording(command.replayer, settings,
                               {.leaveCheckpoints = false, .printResult = true})
                         .wait();
        if (!std::exchange(first, false))
          text += "// -----\n";
        text += run->output;
        return run;
      });
  // As in mlir-opt, a failed run leaves the output file as it was.
  if (status &&
      (*status == ExitStatus::Finished || command.options.output == "-"))
    if (llvm::Error error = writeAtomically(command.options.output, text))
      return error;
  return status;
}

} // namespace inlinescope
