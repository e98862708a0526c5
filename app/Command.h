// What the subcommands share: their options, and the input that they work on.

#pragma once

#include "app/Console.h"
#include "core/session/Recording.h"
#include "core/session/SavedSession.h"

namespace inlinescope {

enum class ExitStatus : uint8_t { Finished, BadInput, InlinerFailed };

struct Options {
  std::string file;
  Tools tools;
  /// The flags of the settings, each followed by its value.
  std::vector<std::string> settingWords;
  std::string output = "-";
  bool json = false;
  bool yaml = false;
  std::vector<std::string> sites;
  bool allBlockers = false;
  std::vector<std::string> with;
  unsigned jobs = 0;
  unsigned top = 20;
  unsigned maxSeconds = 300;
  std::optional<StepIndex> step;
  std::string function;
  bool wholeGraph = false;
};

class Command {
public:
  Command(const Options &options, SavedSession session);

  /// The settings that the user asked for.
  const Settings &settings() const { return session.shown.settings; }

  /// Calls `process` with the settings of each chunk, or of the only one. It
  /// returns the chunk's run.
  llvm::Expected<ExitStatus> forEachChunk(
      llvm::function_ref<llvm::Expected<RunRef>(const Settings &)> process);
  /// Runs the input to its end, for a command that works on a single module.
  llvm::Expected<RunRef> runSingleModule(const Settings &settings);

  /// Tells the user on standard error of a failure, and of any notices.
  ExitStatus report(const Run &run);

  const Options &options;
  /// Its input has moved to the replayer.
  SavedSession session;
  Replayer replayer;
  Console out;
  Console err;
};

/// The site that `--at` names; the error suggests the nearest.
llvm::Expected<SiteId> findSite(const Trace &trace, llvm::StringRef name);
llvm::Expected<std::vector<SiteId>>
findSites(const Trace &trace, llvm::ArrayRef<std::string> names);

/// "update -> bump", with the names shortened for reading.
std::string callTitle(const Trace &trace, SiteId site);

llvm::Expected<ExitStatus> explainCommand(Command &command);
llvm::Expected<ExitStatus> runCommand(Command &command);
llvm::Expected<ExitStatus> diffCommand(Command &command);
llvm::Expected<ExitStatus> fixCommand(Command &command);
llvm::Expected<ExitStatus> impactCommand(Command &command);
llvm::Expected<ExitStatus> reduceCommand(Command &command);
llvm::Expected<ExitStatus> recordCommand(Command &command);
llvm::Expected<ExitStatus> graphCommand(Command &command);
llvm::Expected<ExitStatus> irCommand(Command &command);
llvm::Expected<ExitStatus> reportCommand(Command &command);

} // namespace inlinescope
