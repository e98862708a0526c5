// A long run is digested on another thread, while the session goes on.

#include "core/browse/Digester.h"
#include "core/browse/Overview.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Processes.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

class LongRun : public testing::Test {
protected:
  void SetUp() override {
    session.open(Input{"long.mlir", generateFiller(1, 1200)});
    settle();
    stock = session.run();
    ASSERT_TRUE(stock && stock->finished());
    ASSERT_GT(stock->trace.size(), 5000U);
  }

  /// As the window's frames do, and with as little time.
  void frame() {
    session.poll(std::chrono::steady_clock::now());
    digester.update();
    if (!session.run())
      return;
    const auto &digested = *digester.digest().run;
    EXPECT_EQ(digested.id, session.run()->id);
    EXPECT_EQ(digester.digest().inlined, inlinedCount(digested.trace));
  }

  void settle() {
    eventually([&] {
      frame();
      return session.run() && !session.replaying() &&
             digester.digest().run->done();
    });
  }

  Session session{enginePath};
  Digester digester{session, {}};
  RunRef stock;
};

TEST_F(LongRun, IsShownOnlyWithItsDigest) {
  EXPECT_EQ(digester.digest().kept, keptCalls(*stock));
  StepIndex step = *llvm::find_if(
      stock->trace.decisionSteps().drop_front(500),
      [&](StepIndex index) { return stock->trace.gist(index).inlined(); });
  session.seek(step);
  session.flip(stock->trace.gist(step).site);
  settle();
  EXPECT_NE(session.run(), stock);
  EXPECT_EQ(session.cursor(), step);
  EXPECT_TRUE(digester.digest().changed(step));
  EXPECT_EQ(digester.digest().graph->steps(), session.run()->trace.size());

  // The stock run is complete, and only its digest is waited for.
  session.undo();
  EXPECT_NE(session.run(), stock);
  EXPECT_TRUE(session.replaying());
  settle();
  EXPECT_EQ(session.run(), stock);
  EXPECT_TRUE(digester.digest().isBaseline);
}

TEST_F(LongRun, SharesItsPastWithACopyThatGoesAnotherWay) {
  const Trace &whole = stock->trace;
  StepIndex cut = whole.decisionSteps()[1000];
  Step original = whole.step(cut);
  Trace copy = whole.prefix(cut);
  ASSERT_FALSE(copy.append({{.kind = StepKind::Erase, .function = 0}}));
  EXPECT_EQ(copy.step(cut).kind, StepKind::Erase);
  EXPECT_TRUE(whole.step(cut) == original);
  StepIndex first = whole.decisionSteps().front();
  EXPECT_EQ(copy.decision(first), whole.decision(first));
}

} // namespace
} // namespace inlinescope
