// A session outlives its engine's processes, and leaves none behind.

#include "tests/support/ModuleGenerator.h"
#include "tests/support/Processes.h"
#include "tests/support/Random.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

#include <csignal>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>

namespace inlinescope {
namespace {

void flipAnyCall(Session &session, Random &random) {
  const Trace &trace = session.namedRuns().front().run->trace;
  Settings settings = session.settings();
  settings.sites = {{trace.sites().name(random.below(trace.sites().size()))}};
  session.apply(settings);
}

class Killing : public testing::TestWithParam<uint32_t> {};

TEST_P(Killing, AnyProcessOfTheEngineLosesOnlyTheRunInProgress) {
  Random random(GetParam());
  Input input{"filler.mlir", generateFiller(GetParam(), 200)};
  Session session(enginePath);
  session.open(input);
  session.waitUntilIdle();

  int interrupted = 0;
  for (int kills = 0; !HasFailure() && (kills < 12 || interrupted == 0);
       ++kills) {
    flipAnyCall(session, random);
    session.seek(random.below(session.run()->trace.size() + 1));
    session.view();
    std::this_thread::sleep_for(std::chrono::milliseconds(random.below(30)));
    session.poll();
    // The root, the latest fork, or any.
    std::vector<pid_t> engine = descendantsOf(::getpid());
    if (!engine.empty())
      ::kill(
          random.among({engine.front(), engine.back(), random.among(engine)}),
          SIGKILL);
    session.waitUntilIdle();

    // An engine that is still going down can take the first rerun with it.
    for (int tries = 0;
         tries < 2 && (!session.run()->finished() ||
                       session.run()->settings != session.settings());
         ++tries) {
      ++interrupted;
      EXPECT_EQ(session.run()->outcome.culprit, none);
      session.rerun();
      session.waitUntilIdle();
    }
    RunRef run = session.run();
    RunRef fresh = freshRun(input, session.settings());
    expectSameRun(*run, *fresh);
    IrTextRef text = await(session, [&] { return session.finalText(run); });
    ASSERT_TRUE(text);
    expectSameText(text->text, fresh->output);
    const StepView *view = await(session, [&] { return session.view(); });
    ASSERT_TRUE(view);
    EXPECT_TRUE(view->before) << view->unavailable;
    EXPECT_TRUE(session.namedRuns().front().run->finished());
  }
}

INSTANTIATE_TEST_SUITE_P(, Killing, testing::Range(0U, seedCount(3)));

TEST(Killed, RunKeepsItsStepsSoFar) {
  Session session(enginePath);
  session.open(inputNamed("three-function-cycle-blow-up"),
               settingsOf({"--max-ops=4000000000"}));
  while (!session.run() || session.run()->trace.size() < 10)
    session.poll();
  ::kill(descendantsOf(::getpid()).front(), SIGKILL);
  session.waitUntilIdle();
  EXPECT_EQ(session.run()->outcome.status, Status::Crashed);
  EXPECT_GE(session.run()->trace.size(), 10U);

  session.apply(settingsOf({"--max-iterations=1", "--max-ops=1000"}));
  session.waitUntilIdle();
  EXPECT_TRUE(session.run()->finished());
}

TEST(Toggling, LeaksNoProcessDescriptorOrMemory) {
  // Whatever the engine orphans stays ours to count.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t self = ::getpid();
  size_t descriptorsBefore = descriptorsOf(self);
  {
    Random random(1);
    Session session(enginePath);
    session.open(Input{"filler.mlir", generateFiller(1, 40)});
    session.waitUntilIdle();
    pid_t root = descendantsOf(self).front();
    auto toggle = [&](int times) {
      for (int i = 0; i < times; ++i) {
        flipAnyCall(session, random);
        session.view();
        // Every other replay is overtaken by the next.
        if (i % 2 == 1)
          session.waitUntilIdle();
      }
    };
    toggle(50);
    size_t descriptors = descriptorsOf(self);
    size_t heap = ::mallinfo2().uordblks;
    size_t rootKilobytes = residentKilobytesOf(root);
    toggle(500);
    ASSERT_TRUE(session.run()->finished());

    // The checkpoints, the root, the fresh start, and one that is reaped when
    // the root next wakes.
    constexpr size_t mostProcesses = Checkpoints::limit + 3;
    eventually([&] {
      session.poll();
      return descendantsOf(self).size() <= mostProcesses;
    });
    EXPECT_LE(descendantsOf(self).size(), mostProcesses);
    EXPECT_LE(descriptorsOf(root), mostProcesses + descriptorsBefore + 4);
    EXPECT_EQ(descriptorsOf(self), descriptors);
    // The undo history takes about 1 kB a toggle; a kept run would take 50.
    EXPECT_LT(::mallinfo2().uordblks, heap + (size_t{2} << 20));
    // ASan holds freed memory back.
    if (!INLINESCOPE_SANITIZED)
      EXPECT_LT(residentKilobytesOf(root), rootKilobytes + 2048);
  }
  EXPECT_THAT(descendantsOf(self), testing::IsEmpty());
  EXPECT_EQ(descriptorsOf(self), descriptorsBefore);
}

} // namespace
} // namespace inlinescope
