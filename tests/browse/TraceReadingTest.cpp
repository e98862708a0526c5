// Stepping, breakpoints, places, search and summaries, on real runs.

#include "core/browse/HookTally.h"
#include "core/browse/Overview.h"
#include "core/browse/Places.h"
#include "core/browse/Timeline.h"
#include "tests/browse/Programs.h"
#include "tests/support/RunOf.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Kind = Breakpoint::Kind;

class TraceReading : public testing::Test {
protected:
  std::string siteAt(StepIndex step) const {
    return trace.sites().name(trace.decision(step)->site);
  }

  /// The sites that hit it in the first round.
  std::vector<std::string> hits(const Breakpoint &breakpoint) {
    std::vector<std::string> sites;
    for (StepIndex step : hitsOf(trace, breakpoint, names))
      if (trace.step(step).round == 1)
        sites.push_back(siteAt(step));
    return sites;
  }

  std::vector<llvm::StringRef> reasons(llvm::StringRef query,
                                       GroupOrder order) {
    StepSearch search(trace, query, names);
    std::vector<llvm::StringRef> found;
    for (const ReasonGroup &group :
         groupByReason(trace, keptCalls(*run), search, order, names))
      found.push_back(info(group.reason).name);
    return found;
  }

  RunRef run = runOf(programs::mixed);
  const Trace &trace = run->trace;
  FunctionNames names;
};

TEST_F(TraceReading, SteppingStopsAtBothEnds) {
  llvm::ArrayRef<StepIndex> decisions = trace.decisionSteps();
  EXPECT_EQ(findStep(trace, 0, Direction::Forward, StepKind::Decision),
            decisions.front());
  EXPECT_EQ(findStep(trace, decisions.front(), Direction::Backward,
                     StepKind::Decision),
            none);
  EXPECT_EQ(
      findStep(trace, decisions.back(), Direction::Forward, StepKind::Decision),
      none);
  EXPECT_EQ(siteAt(firstStepOf(trace, functionNamed(trace, "main"))), "main#1");
}

TEST_F(TraceReading, EachKindOfBreakpointHits) {
  EXPECT_EQ(hits({Kind::Caller, "main"}).size(), 5U);
  EXPECT_THAT(hits({Kind::Callee, "twice"}),
              ElementsAre("main#1", "main#4", "main#2"));
  EXPECT_THAT(hits({Kind::Reason, "multi-block"}), ElementsAre("main#3"));
  EXPECT_THAT(hits({Kind::Dialect, "acc"}), ElementsAre("main#2"));
  EXPECT_THAT(hits({Kind::Growth, "0"}), testing::Contains("main#1"));
  EXPECT_THAT(hits({Kind::Growth, "50"}), IsEmpty());
}

TEST_F(TraceReading, ADisabledBreakpointDoesNotStop) {
  EXPECT_EQ(findBreakpoint(trace, 0, Direction::Forward,
                           {{Kind::Caller, "main", false}}, names),
            none);
}

TEST_F(TraceReading, ABreakpointThatNamesNothingIsRefused) {
  EXPECT_EQ(
      llvm::toString(checkBreakpoint(trace, {Kind::Growth, "lots"}, names)),
      "'lots' is not a number of ops");
}

TEST_F(TraceReading, APlaceIsFoundAgainInAnotherRun) {
  Places places;
  places.leave(trace, trace.decisionSteps()[2]);
  RunRef other = runOf("func.func @g() { return }\n" + programs::mixed);
  StepIndex step = places.go(Direction::Backward, other->trace, 0);
  EXPECT_EQ(other->trace.sites().name(other->trace.decision(step)->site),
            siteAt(trace.decisionSteps()[2]));
  EXPECT_EQ(places.go(Direction::Forward, other->trace, step), 0U);
  EXPECT_FALSE(places.canGo(Direction::Forward));
}

TEST_F(TraceReading, KeptCallsAreGroupedSortedAndSearched) {
  EXPECT_EQ(inlinedCount(trace), 2U);
  EXPECT_THAT(reasons("", GroupOrder::NameReversed),
              ElementsAre("region-hook", "multi-block", "declaration"));
  EXPECT_THAT(reasons("MAIN acc.serial", GroupOrder::Name),
              ElementsAre("region-hook"));
  EXPECT_THAT(reasons("safe region", GroupOrder::Name), IsEmpty());
}

TEST_F(TraceReading, RefusalsAreCountedByDialectAndOp) {
  HookTally tally(trace);
  EXPECT_EQ(tally.refusals(Name("acc"), Reason::RegionHook), 2U);
  EXPECT_EQ(tally.refusals(Name("acc.serial"), Reason::RegionHook), 2U);
  EXPECT_EQ(tally.refusals(Name("acc"), Reason::OpHook), 0U);
}

TEST_F(TraceReading, TheTimelineLosesNoDecision) {
  for (size_t count : {1, 7, 1000}) {
    size_t decisions = 0;
    for (const TimeSlice &slice :
         coarsen(sliceTimeline(trace, 9 * count / 4, {}), count))
      decisions += slice.decisions();
    EXPECT_EQ(decisions, trace.decisionSteps().size());
  }
}

} // namespace
} // namespace inlinescope
