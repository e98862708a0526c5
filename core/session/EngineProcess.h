// One running engine, and the thread that talks to it.

#pragma once

#include "core/session/Mailbox.h"
#include "core/session/Tools.h"
#include "core/trace/Descriptor.h"

#include <thread>

namespace inlinescope {

class FrameBuffer;

class EngineProcess {
public:
  /// Does not fail: an engine that cannot start is one that has ended. Its
  /// replies, and then its end, go to `mailbox`, which must outlive it.
  EngineProcess(const Tools &tools, Mailbox &mailbox);
  /// Ends the engine and all its processes.
  ~EngineProcess();

  /// Never waits.
  void send(const Request &request);

  /// Whether it has shown itself to be an engine of our version.
  bool greeted() const { return hasGreeted; }

private:
  llvm::Error spawn(std::vector<std::string> arguments);
  void converse();
  llvm::Error exchange();
  llvm::Error deliver(FrameBuffer &frames);
  void reap();

  std::string path;
  Mailbox &mailbox;
  Descriptor socket;
  /// Rung when there is more to send.
  Descriptor doorbell;
  pid_t pid = 0;
  std::atomic<bool> hasGreeted = false;

  std::mutex mutex;
  std::string outgoing;
  std::thread thread;
};

} // namespace inlinescope
