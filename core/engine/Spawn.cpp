#include "core/engine/Spawn.h"

#include <csignal>
#include <cstring>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace inlinescope {
namespace {

/// A `Birth` with room for one descriptor, as `sendmsg` and `recvmsg` take it.
class BirthMessage {
public:
  explicit BirthMessage(Birth &birth) : payload{&birth, sizeof birth} {
    header.msg_iov = &payload;
    header.msg_iovlen = 1;
    header.msg_control = control;
    header.msg_controllen = sizeof control;
  }

  void send(const Descriptor &socket, int descriptor) {
    cmsghdr *rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    ::sendmsg(socket.get(), &header, 0);
  }

  Descriptor receive(const Descriptor &socket) {
    int descriptor = -1;
    if (::recvmsg(socket.get(), &header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) > 0)
      if (cmsghdr *rights = CMSG_FIRSTHDR(&header))
        std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
    return Descriptor(descriptor);
  }

private:
  iovec payload;
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
  msghdr header = {};
};

} // namespace

void dieWith(pid_t root) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != root)
    ::_exit(0);
}

llvm::Expected<Descriptor> Spawner::spawn(Birth birth) const {
  auto sockets = Descriptor::socketPair(SOCK_STREAM);
  if (!sockets)
    return sockets.takeError();
  // As fork(), but the child is our sibling. The root then learns how each
  // process ended, and none depends on the one that forked it.
  birth.pid = static_cast<pid_t>(
      ::syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0));
  if (birth.pid < 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  if (birth.pid == 0) {
    dieWith(root);
    return std::move(sockets->second);
  }
  BirthMessage(birth).send(births, sockets->first.get());
  return Descriptor();
}

std::optional<std::pair<Birth, Descriptor>>
receiveBirth(const Descriptor &births) {
  Birth birth;
  Descriptor socket = BirthMessage(birth).receive(births);
  if (!socket)
    return std::nullopt;
  return std::pair(birth, std::move(socket));
}

} // namespace inlinescope
