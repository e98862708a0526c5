// Fills the folders Messages and Sessions with what real runs produce, for the
// fuzzers to start from.

#include "core/session/SavedSession.h"
#include "core/trace/Wire.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include <filesystem>

using namespace inlinescope;

int main() {
  std::filesystem::create_directories("Messages");
  std::filesystem::create_directories("Sessions");
  Settings settings =
      settingsOf({"--hook=acc:region=allow", "--site=main#1/f#+2=keep",
                  "--max-iterations=2", "--multi-block", "--max-ops=500"});
  for (std::string name : {"call-inside-acc-region", "alloca-lands-in-loop",
                           "stacked-blockers", "missing-handle-terminator"}) {
    // A short path keeps the seeds short.
    Input input{"in", inputNamed(name).contents};
    Replayer replayer(enginePath, input);
    RunRef run = Recording(replayer, settings, {}).wait();
    std::string stream;
    for (const Task &task : {Task(RecordTask()), Task(ViewTask())}) {
      encode(Job{1, freshStart, toArguments(settings), task}, stream);
      JobHandle job = replayer.start(run, task, 0, [&](ReplyBody &&body) {
        encode(Reply{1, std::move(body)}, stream);
      });
      replayer.waitUntil([&] { return !job.active(); });
    }
    Scratch::write("Messages/" + name, stream);

    SavedRun saved{"kept", settings, RunSummary::of(*run)};
    SavedSession session{{"caf\xE9", "module {}"}, saved, {saved}};
    session.breakpoints.push_back({Breakpoint::Kind::Callee, name});
    Scratch::write("Sessions/" + name, session.serialize());
  }
}
