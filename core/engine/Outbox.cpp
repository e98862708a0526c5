#include "core/engine/Outbox.h"

#include "core/trace/Wire.h"

#include "llvm/Support/ErrorHandling.h"

#include <csignal>
#include <cstring>
#include <new>
#include <unistd.h>

namespace inlinescope {
namespace {

constexpr size_t batchBytes = 64 << 10;
/// Short enough that steps seem to stream, long enough to cost nothing.
constexpr std::chrono::milliseconds batchTime{4};

/// The root sends SIGTERM at a budget.
constexpr int fatalSignals[] = {SIGSEGV, SIGBUS,  SIGILL, SIGFPE,
                                SIGABRT, SIGTRAP, SIGTERM};

Outbox *instance = nullptr;

/// Holds SIGTERM back, so that no frame is sent in part and then again.
class TerminationDelay {
public:
  TerminationDelay() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, &previous);
  }
  ~TerminationDelay() { sigprocmask(SIG_SETMASK, &previous, nullptr); }

private:
  sigset_t previous;
};

} // namespace

Outbox::Outbox() : batch(batchBytes) {
  instance = this;
  // The last words must not need the heap, which may be what broke.
  frame.reserve(batchBytes);

  static char signalStack[256 << 10];
  stack_t stack{signalStack, 0, sizeof signalStack};
  ::sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = onSignal;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int signal : fatalSignals)
    ::sigaction(signal, &action, nullptr);

  llvm::install_fatal_error_handler(onFatalError);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { onOutOfMemory(); });
  std::set_new_handler(onOutOfMemory);
}

void Outbox::open(Descriptor newSocket, JobId newJob) {
  socket = std::move(newSocket);
  job = newJob;
  lastFlush = std::chrono::steady_clock::now();
}

void Outbox::send(ReplyBody body) { send(Reply{job, std::move(body)}); }

void Outbox::send(const Reply &reply) {
  frame.clear();
  encode(reply, frame);
  if (frame.size() > batch.size() - filled) {
    flush();
    if (frame.size() > batch.size()) {
      TerminationDelay delay;
      socket.writeAll(frame);
      return;
    }
  }
  std::memcpy(batch.data() + filled, frame.data(), frame.size());
  filled += frame.size();
  if (std::chrono::steady_clock::now() - lastFlush > batchTime)
    flush();
}

void Outbox::flush() {
  TerminationDelay delay;
  if (!socket.writeAll({batch.data(), filled.exchange(0)}))
    ::_exit(0);
  lastFlush = std::chrono::steady_clock::now();
}

void Outbox::flushAndExit() {
  flush();
  // Freeing the module would only keep a core busy.
  ::_exit(0);
}

void Outbox::sendLastWords() {
  flush();
  if (const Reply *reply = lastWords.exchange(nullptr)) {
    send(*reply);
    flush();
  }
}

void Outbox::onSignal(int signal) {
  // MLIR does not check every malloc, so a refused one ends as a bad access.
  if (signal == SIGSEGV && errno == ENOMEM)
    onOutOfMemory();
  instance->sendLastWords();
  ::raise(signal);
}

void Outbox::onOutOfMemory() {
  instance->sendLastWords();
  ::_exit(outOfMemoryStatus);
}

void Outbox::onFatalError(void *, const char *reason, bool) {
  instance->sendLastWords();
  instance->send(Outcome{
      Status::Crashed, {std::string("LLVM reports a fatal error: ") + reason}});
  instance->flushAndExit();
}

} // namespace inlinescope
