#include "tests/benchmark/SessionTimings.h"

#include "core/browse/Digester.h"
#include "core/browse/PageSource.h"
#include "core/trace/Wording.h"
#include "tests/support/Random.h"
#include "tests/support/RunOf.h"
#include "tests/support/Scratch.h"

#include <semaphore>

namespace inlinescope {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// One of `count` equal parts of a run. The time depends on the place in the
/// run, so a few samples give a steady median only if each part has one.
struct Stratum {
  size_t index;
  size_t count;
};

class User {
public:
  User(llvm::StringRef path, const Settings &settings, uint32_t seed,
       SessionTimings &timings)
      : timings(timings), random(seed) {
    timings.open.time([&] {
      session.open(path, settings);
      until([&] { return !session.opening() && !session.replaying(); });
    });
    stock = session.run();
    if (!stock)
      throw std::runtime_error(session.refusal()->message);
    session.waitUntilIdle();
  }

  void jump(Stratum stratum) {
    StepIndex step = pick(stock->trace.size(), stratum);
    timings.jump.time([&] { show(step); });
    session.waitUntilIdle();
  }

  /// From where the cursor is, at the rate of a key that is held down.
  void walk(int direction) {
    for (int steps = 0; steps < 40; ++steps) {
      if (session.cursor() == 0 && direction < 0)
        return;
      timings.neighbour.time([&] { show(session.cursor() + direction); });
      Clock::time_point next = Clock::now() + milliseconds(33);
      until([&] { return Clock::now() > next; });
    }
  }

  /// Goes to a random call that a rule can flip, and flips it.
  void flip(Stratum stratum) {
    std::vector<StepIndex> steps = stock->trace.decisionSteps();
    std::erase_if(steps, [&](StepIndex step) {
      Reason reason = stock->trace.decision(step)->reason;
      return !isInlining(reason) && reason != Reason::TooCostly;
    });
    if (steps.empty())
      return;
    show(steps[pick(steps.size(), stratum)]);
    session.waitUntilIdle();
    Clock::time_point start = Clock::now();
    session.flip(stock->trace.decision(session.cursor())->site);
    until([&] { return session.run() != stock && session.view(); });
    makePages();
    timings.flipShown.add(secondsSince(start));
    finishReplay();
    timings.flipDone.add(secondsSince(start));
    undo();
  }

  void moveThreshold() {
    Settings settings = session.settings();
    if (stock->trace.outline().inliner == InlinerKind::Llvm)
      settings.inlineThreshold = 50 + random.below(400);
    else
      settings.inliningThreshold = 20 + random.below(480);
    timings.threshold.time([&] {
      session.apply(settings);
      finishReplay();
    });
    undo();
  }

  void save() {
    Scratch scratch;
    timings.save.time([&] {
      llvm::cantFail(session.save(scratch.path("saved.inlinescope")));
    });
  }

private:
  size_t pick(size_t count, Stratum stratum) {
    return (stratum.index * count + random.below(count)) / stratum.count;
  }

  void until(llvm::function_ref<bool()> holds) {
    auto poll = [&] {
      session.poll();
      digester.update(/*withGrowth=*/false);
    };
    for (poll(); !holds(); poll())
      std::ignore = wakes.try_acquire_for(milliseconds(2));
  }

  void show(StepIndex step) {
    session.seek(step);
    until([&] { return session.view() != nullptr; });
    makePages();
  }

  /// The caller's diff and the callee, as the IR panes need them.
  void makePages() {
    StepView view = *session.view();
    Language language = languageOf(stock->trace.outline());
    until([&] {
      bool hasCaller =
          !view.before ||
          caller.show(view.before, view.after ? view.after : view.before,
                      language);
      bool hasCallee =
          !view.callee || callee.show(view.callee, view.callee, language);
      return hasCaller && hasCallee;
    });
  }

  void finishReplay() {
    until([&] {
      session.view();
      return !session.replaying() && digester.digest().run->done();
    });
  }

  void undo() {
    session.undo();
    finishReplay();
    session.waitUntilIdle();
  }

  SessionTimings &timings;
  Random random;
  std::counting_semaphore<> wakes{0};
  Session session{enginePath, [this] { wakes.release(); }};
  Digester digester{session, [this] { wakes.release(); }};
  PageSource caller{[this] { wakes.release(); }};
  PageSource callee{[this] { wakes.release(); }};
  RunRef stock;
};

} // namespace

void Samples::time(llvm::function_ref<void()> work) {
  Clock::time_point start = Clock::now();
  work();
  add(secondsSince(start));
}

double Samples::quantile(double share) const {
  std::vector<double> sorted = times;
  std::ranges::sort(sorted);
  return sorted.empty() ? NAN
                        : sorted[std::lround(share * (sorted.size() - 1))];
}

SessionTimings timeSession(llvm::StringRef path, const Settings &settings,
                           uint32_t seed) {
  SessionTimings timings;
  User user(path, settings, seed + 1, timings);
  for (size_t round = 0; round < 21; ++round) {
    // The strides keep each visit far from the one before.
    user.jump({(round * 8 + 3) % 21, 21});
    if (round % 3 == 0)
      user.walk(round % 2 == 0 ? 1 : -1);
    user.flip({round * 13 % 21, 21});
    if (round % 5 == 0)
      user.moveThreshold();
  }
  user.save();
  return timings;
}

} // namespace inlinescope
