// A worker's replies on their way to the root. They leave in batches, and a
// worker that is dying still sends what it holds.

#pragma once

#include "core/trace/Descriptor.h"
#include "core/trace/Messages.h"

#include <atomic>
#include <chrono>

namespace inlinescope {

/// The exit status of a worker that the system refused memory.
inline constexpr int outOfMemoryStatus = 86;

/// One to a process, since it handles the process's fatal signals.
class Outbox {
public:
  Outbox();

  /// From here on, replies are of `job` and go to `socket`.
  void open(Descriptor socket, JobId job);
  void close() { socket.close(); }

  void send(ReplyBody body);
  void send(const Reply &reply);
  void flush();
  [[noreturn]] void flushAndExit();

  /// Sent after all else if the process dies first; null for nothing.
  void setLastWords(const Reply *reply) { lastWords = reply; }

private:
  static void onSignal(int signal);
  static void onFatalError(void *, const char *reason, bool);
  [[noreturn]] static void onOutOfMemory();
  void sendLastWords();

  Descriptor socket;
  JobId job = 0;
  /// Never reallocated, and whole frames up to `filled`, at every instant.
  std::vector<char> batch;
  std::atomic<size_t> filled = 0;
  std::string frame;
  std::chrono::steady_clock::time_point lastFlush;
  std::atomic<const Reply *> lastWords = nullptr;
};

} // namespace inlinescope
