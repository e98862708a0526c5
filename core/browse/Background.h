// Work that must not hold up a frame. Only the newest request matters.

#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace inlinescope {

/// Called on any thread, when there is something new to show.
using Wake = std::function<void()>;

template <typename Result>
class Background {
public:
  explicit Background(Wake wake) : wake(std::move(wake)) {}

  /// Supersedes every earlier request, finished or not. `work` must own what it
  /// reads.
  void request(std::function<Result()> work) {
    std::scoped_lock lock(mutex);
    forget();
    queued = std::move(work);
    awaited = true;
    if (!thread.joinable())
      thread = std::jthread([this](const std::stop_token &stop) { run(stop); });
    requested.notify_one();
  }

  void cancel() {
    std::scoped_lock lock(mutex);
    forget();
  }

  /// The newest request's result, once.
  std::optional<Result> take() {
    std::scoped_lock lock(mutex);
    awaited &= !result;
    return std::exchange(result, std::nullopt);
  }

  /// Whether a result is still to be taken.
  bool pending() const { return awaited; }

private:
  void forget() {
    ++generation;
    queued = nullptr;
    result.reset();
    awaited = false;
  }

  void run(const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    while (requested.wait(lock, stop, [&] { return queued != nullptr; })) {
      std::function<Result()> work = std::exchange(queued, nullptr);
      uint64_t started = generation;
      lock.unlock();
      Result produced = work();
      lock.lock();
      if (started != generation)
        continue;
      result = std::move(produced);
      if (wake)
        wake();
    }
  }

  Wake wake;
  std::mutex mutex;
  std::condition_variable_any requested;
  std::function<Result()> queued;
  std::optional<Result> result;
  uint64_t generation = 0;
  bool awaited = false;
  std::jthread thread;
};

} // namespace inlinescope
