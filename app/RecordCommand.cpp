// inlinescope record

#include "app/Command.h"
#include "core/session/AtomicWrite.h"

namespace inlinescope {

llvm::Expected<ExitStatus> recordCommand(Command &command) {
  RunRef run = Recording(command.replayer, command.settings(),
                         {.leaveCheckpoints = false})
                   .wait();
  ExitStatus status = command.report(*run);
  // A run in which the inliner fails is the one most worth passing on.
  if (status == ExitStatus::BadInput)
    return status;
  SavedSession saved = command.session;
  saved.input = command.replayer.input();
  saved.shown.summary = RunSummary::of(*run);
  if (run->outcome.culprit != none)
    saved.cursor = run->outcome.culprit;
  if (llvm::Error error =
          writeAtomically(command.options.output, saved.serialize()))
    return error;
  return status;
}

} // namespace inlinescope
