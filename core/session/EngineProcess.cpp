#include "core/session/EngineProcess.h"

#include "core/trace/Wire.h"
#include "core/trace/Wording.h"

#include <csignal>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace inlinescope {
namespace {

/// Both matter only where `--engine` names some other program.
constexpr int greetingMilliseconds = 20'000;
constexpr int exitMilliseconds = 3'000;

/// Few enough that a reader with little time can stop between two letters.
constexpr size_t repliesInALetter = 128;

} // namespace

EngineProcess::EngineProcess(const Tools &tools, Mailbox &mailbox)
    : path(tools.engine), mailbox(mailbox),
      doorbell(::eventfd(0, EFD_CLOEXEC)) {
  if (llvm::Error error = spawn(tools.engineArguments))
    mailbox.post(Mailbox::EngineEnded{phrase(
        "cannot start the engine {0}: {1}", path, toString(std::move(error)))});
  else
    thread = std::thread([this] { converse(); });
}

EngineProcess::~EngineProcess() {
  if (!thread.joinable())
    return;
  ::shutdown(socket.get(), SHUT_RDWR);
  thread.join();
}

llvm::Error EngineProcess::spawn(std::vector<std::string> arguments) {
  auto ends = Descriptor::socketPair(SOCK_STREAM);
  if (!ends)
    return ends.takeError();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO})
    posix_spawn_file_actions_adddup2(&actions, ends->second.get(), stream);
  std::vector<char *> words{path.data()};
  for (std::string &argument : arguments)
    words.push_back(argument.data());
  words.push_back(nullptr);
  // Inlining is bound by page faults and by lookups in large hash tables, so
  // huge pages help. Another allocator would too, but then an inliner that uses
  // freed memory would fail unlike it does in the stock tools.
  std::string tuning =
      "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x800000";
  std::vector<char *> variables{tuning.data()};
  for (char **variable = environ; *variable; ++variable)
    variables.push_back(*variable);
  variables.push_back(nullptr);
  int error = ::posix_spawn(&pid, path.c_str(), &actions, nullptr, words.data(),
                            variables.data());
  posix_spawn_file_actions_destroy(&actions);
  socket = std::move(ends->first);
  return llvm::errorCodeToError({error, std::generic_category()});
}

void EngineProcess::send(const Request &request) {
  std::scoped_lock lock(mutex);
  encode(request, outgoing);
  ::eventfd_write(doorbell.get(), 1);
}

void EngineProcess::converse() {
  std::string why = toString(exchange());
  ::shutdown(socket.get(), SHUT_RDWR);
  reap();
  mailbox.post(Mailbox::EngineEnded{std::move(why)});
}

/// Returns, with the reason, once the engine is of no more use.
llvm::Error EngineProcess::exchange() {
  FrameBuffer frames;
  std::string sending;
  size_t sent = 0;
  while (true) {
    if (sent == sending.size()) {
      std::scoped_lock lock(mutex);
      sending = std::exchange(outgoing, {});
      sent = 0;
    }
    pollfd watched[] = {
        {socket.get(),
         static_cast<short>(POLLIN | (sending.empty() ? 0 : POLLOUT))},
        {doorbell.get(), POLLIN}};
    if (::poll(watched, 2, hasGreeted ? -1 : greetingMilliseconds) == 0)
      return userError("{0} does not answer as an InlineScope engine", path);
    if (eventfd_t rings = 0; watched[1].revents)
      ::eventfd_read(doorbell.get(), &rings);
    if (watched[0].revents & POLLOUT)
      sent += std::max<ssize_t>(0, ::send(socket.get(), sending.data() + sent,
                                          sending.size() - sent,
                                          MSG_DONTWAIT | MSG_NOSIGNAL));
    if (!(watched[0].revents & ~POLLOUT))
      continue;
    if (!frames.readFrom(socket.get()))
      return hasGreeted
                 ? userError("the engine ended unexpectedly")
                 : userError("{0} ended without answering as an InlineScope "
                             "engine",
                             path);
    if (llvm::Error error = deliver(frames))
      return error;
  }
}

llvm::Error EngineProcess::deliver(FrameBuffer &frames) {
  std::vector<Reply> replies;
  while (std::optional<llvm::StringRef> frame = frames.next()) {
    std::optional<Reply> reply = llvm::expectedToOptional(decodeReply(*frame));
    const Hello *hello = reply ? std::get_if<Hello>(&reply->body) : nullptr;
    if (!hasGreeted && !hello)
      return userError("{0} is not an InlineScope engine", path);
    if (!reply)
      return userError("the engine sent a malformed message");
    if (hello && hello->protocol != protocolVersion)
      return userError("the engine {0} speaks protocol {1}, and this "
                       "InlineScope speaks {2}; build both from one release",
                       path, hello->protocol, protocolVersion);
    if (hello)
      hasGreeted = true;
    else
      replies.push_back(std::move(*reply));
    if (replies.size() == repliesInALetter)
      mailbox.post(std::exchange(replies, {}));
  }
  if (!replies.empty())
    mailbox.post(std::move(replies));
  return llvm::Error::success();
}

void EngineProcess::reap() {
  // An engine whose socket has closed ends its own processes first.
  Descriptor exit(static_cast<int>(::syscall(SYS_pidfd_open, pid, 0)));
  pollfd watched{exit.get(), POLLIN};
  if (hasGreeted && exit)
    ::poll(&watched, 1, exitMilliseconds);
  ::kill(pid, SIGKILL);
  ::waitpid(pid, nullptr, 0);
}

} // namespace inlinescope
