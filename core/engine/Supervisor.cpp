#include "core/engine/Supervisor.h"

#include "core/engine/Outbox.h"
#include "core/engine/Worker.h"
#include "core/trace/Wire.h"
#include "core/trace/Wording.h"

#include "llvm/Support/Process.h"

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <list>
#include <map>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace inlinescope {
namespace {

using Clock = std::chrono::steady_clock;

/// How often budgets are checked.
constexpr std::chrono::milliseconds watchInterval{40};
/// How long a stopped worker has for its last words.
constexpr std::chrono::seconds grace{1};

/// MLIR recurses over nested regions and locations. Linux leaves 128 MB free
/// below the main stack, so it can grow this far without a new exec.
void raiseStackLimit() {
  rlimit limit{};
  ::getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur =
      std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 120 << 20));
  ::setrlimit(RLIMIT_STACK, &limit);
}

/// A crash is an answer here, so it leaves no file in the user's folder.
void forbidCoreFiles() {
  rlimit nothing{};
  ::setrlimit(RLIMIT_CORE, &nothing);
}

/// Resident memory that no file backs.
uint64_t privateBytes(pid_t pid) {
  uint64_t size = 0;
  uint64_t resident = 0;
  uint64_t shared = 0;
  std::ifstream(phrase("/proc/{0}/statm", pid)) >> size >> resident >> shared;
  return (resident - shared) * llvm::sys::Process::getPageSizeEstimate();
}

struct Budget {
  Clock::time_point deadline;
  uint64_t bytes = 0;
};

struct Child {
  Birth birth;
  Descriptor socket;
  CheckpointId checkpoint = freshStart;
  Budget budget;
  FrameBuffer replies;
  /// Set once we have asked a worker to stop.
  std::optional<Ending> stopped;
  bool cancelled = false;

  bool isWorker() const { return birth.role == Birth::Role::Worker; }
};

class Supervisor {
public:
  explicit Supervisor(const BackendFactory &makeBackend)
      : makeBackend(makeBackend),
        input(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)),
        output(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    // A pass that reads or prints must not touch the session's channel.
    ::dup2(Descriptor(::open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  ~Supervisor() { endChildren(); }

  llvm::Error serve() {
    reply(0, Hello{});
    FrameBuffer requests;
    while (serving) {
      std::vector<pollfd> watched{{input.get(), POLLIN},
                                  {births.get(), POLLIN}};
      for (const Child &child : children)
        watched.push_back({child.socket.get(), POLLIN});
      bool working = llvm::any_of(children, std::mem_fn(&Child::isWorker));
      ::poll(watched.data(), watched.size(),
             working ? static_cast<int>(watchInterval.count()) : -1);

      auto child = children.begin();
      for (const pollfd &entry : llvm::drop_begin(watched, 2))
        child = entry.revents ? hear(child) : std::next(child);
      adoptNewborns();
      reapStrays();
      enforceBudgets();
      if (!watched[0].revents)
        continue;
      serving = serving && requests.readFrom(input.get());
      while (std::optional<llvm::StringRef> frame = requests.next())
        if (llvm::Error error = handle(*frame))
          return error;
    }
    return llvm::Error::success();
  }

private:
  struct Waiting {
    CheckpointId checkpoint;
    Budget budget;
  };

  void endChildren() {
    for (Child &child : children)
      ::kill(child.birth.pid, SIGKILL);
    // Those not announced yet find their sockets closed, and exit.
    births.close();
    children.clear();
    waiting.clear();
    while (::wait(nullptr) > 0) {
    }
  }

  void reply(JobId job, ReplyBody body) {
    std::string frame;
    encode(Reply{job, std::move(body)}, frame);
    output.writeAll(frame);
  }

  llvm::Error handle(llvm::StringRef frame) {
    llvm::Expected<Request> request = decodeRequest(frame);
    if (!request)
      return request.takeError();
    if (auto *load = std::get_if<LoadRequest>(&*request))
      return startFresh(*load);
    if (auto *job = std::get_if<Job>(&*request))
      return dispatch(*job, frame);
    if (auto *cancel = std::get_if<CancelRequest>(&*request))
      cancelJob(cancel->job);
    else if (Child *child =
                 findCheckpoint(std::get<DropRequest>(*request).checkpoint))
      // It starts the jobs that it already has, and then exits.
      ::shutdown(child->socket.get(), SHUT_WR);
    return llvm::Error::success();
  }

  llvm::Error startFresh(const LoadRequest &load) {
    endChildren();
    auto birthEnds = Descriptor::socketPair(SOCK_DGRAM);
    if (!birthEnds)
      return birthEnds.takeError();
    auto jobEnds = Descriptor::socketPair(SOCK_STREAM);
    if (!jobEnds)
      return jobEnds.takeError();
    pid_t root = ::getpid();
    pid_t pid = ::fork();
    if (pid < 0)
      return llvm::errorCodeToError(llvm::errnoAsErrorCode());
    if (pid == 0) {
      dieWith(root);
      for (Descriptor *rootsOwn :
           {&input, &output, &birthEnds->first, &jobEnds->first})
        rootsOwn->close();
      serveFreshStart(std::move(jobEnds->second),
                      Spawner(std::move(birthEnds->second), root), makeBackend,
                      load);
    }
    births = std::move(birthEnds->first);
    children.push_back({{.role = Birth::Role::Checkpoint, .pid = pid},
                        std::move(jobEnds->first)});
    return llvm::Error::success();
  }

  Child *findCheckpoint(CheckpointId id) {
    auto found = llvm::find_if(children, [&](const Child &child) {
      return !child.isWorker() && child.checkpoint == id;
    });
    return found == children.end() ? nullptr : &*found;
  }

  llvm::Error dispatch(const Job &job, llvm::StringRef frame) {
    llvm::Expected<Settings> settings = parseArguments(job.settings);
    if (!settings)
      return settings.takeError();
    Child *checkpoint = findCheckpoint(job.checkpoint);
    if (!checkpoint || !checkpoint->socket.writeAll(frame))
      reply(job.id, JobEnded{Ending::CheckpointLost});
    else
      waiting[job.id] = {
          job.checkpoint,
          {Clock::now() + std::chrono::seconds(settings->timeoutSeconds),
           uint64_t{settings->maxMemoryMb} << 20}};
    return llvm::Error::success();
  }

  void cancelJob(JobId job) {
    waiting.erase(job);
    for (Child &child : children)
      if (child.isWorker() && child.birth.job == job)
        cancel(child);
  }

  static void cancel(Child &child) {
    child.cancelled = true;
    ::kill(child.birth.pid, SIGKILL);
  }

  void adoptNewborns() {
    while (auto newborn = receiveBirth(births)) {
      Child &child = children.emplace_back(
          Child{newborn->first, std::move(newborn->second)});
      JobId job = child.birth.job;
      if (!child.isWorker()) {
        child.checkpoint = ++lastCheckpoint;
        reply(job, CheckpointMade{child.checkpoint, child.birth.step});
      } else if (auto wanted = waiting.extract(job)) {
        child.budget = wanted.mapped().budget;
        reply(job, JobStarted{});
      } else {
        cancel(child);
      }
    }
  }

  /// A worker that is cancelled as it forks never announces its checkpoint,
  /// which then exits. A clean exit is safe to reap even if it is announced
  /// later, since `hear` takes no status for that.
  void reapStrays() {
    auto isKnown = [&](pid_t pid) {
      return llvm::any_of(
          children, [&](const Child &child) { return child.birth.pid == pid; });
    };
    siginfo_t ended{};
    while (::waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid != 0 && ended.si_status == 0 && !isKnown(ended.si_pid))
      ::waitpid(ended.si_pid, nullptr, 0);
  }

  /// Forwards what the child has written, or buries it. Returns the next one.
  std::list<Child>::iterator hear(std::list<Child>::iterator child) {
    if (child->replies.readFrom(child->socket.get())) {
      llvm::StringRef frames = child->replies.takeWholeFrames();
      if (!child->cancelled)
        output.writeAll(frames);
      return std::next(child);
    }
    // What it forked before it ended must be known first.
    adoptNewborns();
    int status = 0;
    ::waitpid(child->birth.pid, &status, 0);
    if (!child->isWorker())
      mournCheckpoint(child->checkpoint);
    else if (!child->cancelled)
      reply(child->birth.job, endingOf(*child, status));
    return children.erase(child);
  }

  static JobEnded endingOf(const Child &child, int status) {
    if (child.stopped)
      return {*child.stopped};
    if (WIFSIGNALED(status))
      return {Ending::Signalled, WTERMSIG(status)};
    if (WEXITSTATUS(status) == outOfMemoryStatus)
      return {Ending::OutOfMemory};
    return {Ending::Exited, WEXITSTATUS(status)};
  }

  void mournCheckpoint(CheckpointId id) {
    // Without a fresh start we are of no use, and the session starts another.
    serving = serving && id != freshStart;
    std::erase_if(waiting, [&](const auto &entry) {
      if (serving && entry.second.checkpoint == id)
        reply(entry.first, JobEnded{Ending::CheckpointLost});
      return entry.second.checkpoint == id;
    });
  }

  void enforceBudgets() {
    Clock::time_point now = Clock::now();
    if (now - lastWatch < watchInterval)
      return;
    lastWatch = now;
    for (Child &child : children) {
      if (!child.isWorker() || child.cancelled)
        continue;
      bool late = now > child.budget.deadline;
      if (child.stopped) {
        if (late)
          ::kill(child.birth.pid, SIGKILL);
      } else if (late || privateBytes(child.birth.pid) > child.budget.bytes) {
        child.stopped = late ? Ending::TimedOut : Ending::OverMemory;
        child.budget.deadline = now + grace;
        ::kill(child.birth.pid, SIGTERM);
      }
    }
  }

  const BackendFactory &makeBackend;
  Descriptor input;
  Descriptor output;
  Descriptor births;
  std::list<Child> children;
  /// Jobs that a checkpoint has been given and has not forked yet.
  std::map<JobId, Waiting> waiting;
  CheckpointId lastCheckpoint = freshStart;
  Clock::time_point lastWatch;
  bool serving = true;
};

} // namespace

int serveSession(const BackendFactory &makeBackend) {
  if (::isatty(STDIN_FILENO)) {
    llvm::errs() << "This is InlineScope's engine, which 'inlinescope' starts "
                    "by itself.\n";
    return 1;
  }
  std::signal(SIGPIPE, SIG_IGN);
  raiseStackLimit();
  forbidCoreFiles();
  if (llvm::Error error = Supervisor(makeBackend).serve()) {
    llvm::errs() << "inlinescope-engine: " << toString(std::move(error))
                 << '\n';
    return 1;
  }
  return 0;
}

} // namespace inlinescope
