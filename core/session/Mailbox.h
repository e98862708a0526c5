// Where other threads leave what a replayer is waiting for.

#pragma once

#include "core/trace/Messages.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace inlinescope {

class Mailbox {
public:
  /// The engine's last news: what became of it, for the user.
  struct EngineEnded {
    std::string why;
  };
  /// Work on a thread of ours is done.
  struct WorkDone {
    JobId job;
  };
  using Letter = std::variant<std::vector<Reply>, EngineEnded, WorkDone>;

  /// `wake` is called, on the sender's thread, for each letter.
  explicit Mailbox(std::function<void()> wake) : wake(std::move(wake)) {}

  void post(Letter letter) {
    {
      std::scoped_lock lock(mutex);
      letters.push_back(std::move(letter));
    }
    arrived.notify_all();
    remind();
  }

  /// The oldest letter. Waits up to `patience` if there is none yet.
  std::optional<Letter> take(std::chrono::milliseconds patience = {}) {
    std::unique_lock lock(mutex);
    if (patience.count() > 0)
      arrived.wait_for(lock, patience, [&] { return !letters.empty(); });
    if (letters.empty())
      return std::nullopt;
    Letter letter = std::move(letters.front());
    letters.pop_front();
    return letter;
  }

  /// For a reader that leaves letters behind.
  void remind() const {
    if (wake)
      wake();
  }

private:
  std::function<void()> wake;
  std::mutex mutex;
  std::condition_variable arrived;
  std::deque<Letter> letters;
};

} // namespace inlinescope
