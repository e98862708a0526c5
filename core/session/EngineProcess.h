// One running engine, and the thread that talks to it.

#pragma once

#include "core/session/Tools.h"
#include "core/trace/Descriptor.h"
#include "core/trace/Messages.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace inlinescope {

class FrameBuffer;

class EngineProcess {
public:
  /// Does not fail: an engine that cannot start is one that has ended. `wake`
  /// is called on the thread whenever `take` has something.
  EngineProcess(const Tools &tools, std::function<void()> wake);
  /// Ends the engine and all its processes.
  ~EngineProcess();

  /// Never waits.
  void send(const Request &request);

  struct News {
    std::vector<Reply> replies;
    /// Set after the last reply: what became of the engine, for the user.
    std::optional<std::string> ended;
  };
  /// Waits up to `patience` if there is nothing yet.
  News take(std::chrono::milliseconds patience = {});

  /// Whether it has shown itself to be an engine of our version.
  bool greeted() const { return hasGreeted; }

private:
  llvm::Error spawn(std::vector<std::string> arguments);
  void converse();
  llvm::Error exchange();
  llvm::Error deliver(FrameBuffer &frames);
  void finish(std::string why);
  void reap();

  std::string path;
  std::function<void()> wake;
  Descriptor socket;
  /// Rung when there is more to send.
  Descriptor doorbell;
  pid_t pid = 0;
  std::atomic<bool> hasGreeted = false;

  std::mutex mutex;
  std::condition_variable arrived;
  std::string outgoing;
  News news;
  std::thread thread;
};

} // namespace inlinescope
