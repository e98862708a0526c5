// Each of MLIR's reasons, at the right site and with the right op.

#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "tests/support/Runs.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

struct Case {
  std::string input;
  /// The last decision on each site.
  Words verdicts;
};

const std::vector<Case> cases = {
    {"alloca-lands-in-loop",
     {"sample#1 declaration", "poll#1 inlined", "poll#1/sample#1 declaration"}},
    {"indirect-call", {"apply#1 indirect", "apply#+1 inlined"}},
    {"nested-symbol", {"device::paint#1 inlined", "host#1 nested-symbol"}},
    {"call-outside-function", {"<top>#1 outside-function"}},
    {"dead-caller", {"forgotten#1 dead-caller"}},
    {"invoke-is-a-terminator",
     {"reserve#1 inlined", "reserve#2 terminator-call llvm.invoke"}},
    {"two-function-cycle",
     {"ping#1 calls-caller", "pong#1 calls-caller", "spin#1 recursive-callee"}},
    {"call-inside-its-callee", {"outer::{1}::{1}#1 encloses-call"}},
    {"multi-block-into-scf-loop",
     {"shrink#1 inlined", "shrink#2 multi-block scf.for"}},
    {"signature-mismatch",
     {"mixed#1 inlined", "mixed#2 signature-mismatch test.conversion_call_op"}},
    {"llvm-refusals",
     {"chain#1 call-hook llvm.call", "chain#2 call-hook llvm.call",
      "chain#3 call-hook llvm.call", "chain#4 inlined"}},
    {"call-inside-acc-region",
     {"update#1 inlined", "update#2 region-hook acc.serial"}},
    {"side-effect-into-affine-loop",
     {"clear_image#1 inlined", "clear_image#2 region-hook affine.for"}},
    {"callee-op-without-interface",
     {"stage#1 op-hook nvgpu.device_async_create_group"}},
    {"leftover-conversion-cast", {"offset#1 inlined"}},
    {"unknown-dialect", {"weave#1 region-hook loom.shuttle"}}};

/// The text of the input from `location` to the end of its line.
std::string textAt(llvm::StringRef input, const SourceLocation &location) {
  std::string contents = inputNamed(input).contents;
  auto lines = llvm::to_vector(llvm::split(contents, '\n'));
  if (location.file.view() != inputPath(input) || location.line > lines.size())
    return "";
  return lines[location.line - 1].substr(location.column - 1).str();
}

class Reasons : public testing::TestWithParam<Case> {};

TEST_P(Reasons, NameTheSiteAndTheOp) {
  const std::string &input = GetParam().input;
  RunRef run = runInput(input);
  ASSERT_TRUE(run->finished()) << run->outcome.problem.message;
  EXPECT_THAT(lastVerdicts(*run),
              UnorderedElementsAreArray(GetParam().verdicts));
  expectAllExplained(*run);

  for (StepIndex step : run->trace.decisionSteps()) {
    const Decision &decision = *run->trace.decision(step);
    EXPECT_THAT(textAt(input, run->trace.sites()[decision.site].location),
                testing::ContainsRegex("^[^ ]*(call|invoke)"));
    if (const Objection &fault = decision.fault; !fault.op.empty())
      EXPECT_THAT(textAt(input, fault.location), HasSubstr(fault.op.str()));
  }
}

INSTANTIATE_TEST_SUITE_P(, Reasons, testing::ValuesIn(cases), inputAsTestName);

TEST(History, StopsARingWithinARound) {
  RunRef run = runInput("ring-of-three", {"--max-iterations=1"});
  Words stopped;
  for (StepIndex step : run->trace.decisionSteps()) {
    const Decision &decision = *run->trace.decision(step);
    if (decision.reason != Reason::InlineHistory)
      continue;
    // The call leads to a function that it was copied out of.
    const SiteTable &sites = run->trace.sites();
    FunctionId callee = sites[decision.site].callee;
    bool cameOutOfCallee = false;
    for (SiteId at = sites[decision.site].parent; at != none;
         at = sites[at].parent)
      cameOutOfCallee |= sites[at].callee == callee;
    EXPECT_TRUE(cameOutOfCallee) << sites.name(decision.site);
    stopped.push_back(sites.name(decision.site));
  }
  EXPECT_THAT(stopped, Contains(testing::StartsWith("start#1/red#1/")));
  expectAllExplained(*run);
}

TEST(Threshold, DependsOnWhatWasInlinedBefore) {
  RunRef run =
      runInput("threshold-depends-on-order", {"--inlining-threshold=100"});
  Explainer explainer(run->trace, run->settings);
  Words sums;
  for (StepIndex step : run->trace.decisionSteps()) {
    const Decision &decision = *run->trace.decision(step);
    sums.push_back(phrase("{0} in round {1}: {2} / {3} {4}",
                          run->trace.sites().name(decision.site),
                          run->trace.step(step).round, decision.cost.calleeOps,
                          decision.cost.callerOps, info(decision.reason).name));
  }
  EXPECT_THAT(sums, ElementsAre("thin_wrapper#1 in round 1: 5 / 2 unprofitable",
                                "grows#1 in round 1: 5 / 4 unprofitable",
                                "grows#2 in round 1: 3 / 4 inlined",
                                "grows#3 in round 1: 5 / 5 inlined",
                                "grows#1 in round 2: 5 / 8 inlined"));
  EXPECT_THAT(explainer.sentence(stepOf(*run, "thin_wrapper#1")),
              HasSubstr("5 / 2 ops = 250% > 100%"));
}

TEST(Refusals, TellAMissingInterfaceFromANo) {
  auto faultOf = [](llvm::StringRef input, llvm::StringRef site) {
    return decisionOn(*runInput(input), site).fault;
  };
  Objection acc = faultOf("call-inside-acc-region", "update#2");
  EXPECT_EQ(acc.dialect.str(), "acc");
  EXPECT_EQ(acc.support, DialectSupport::NoInterface);
  EXPECT_THAT(describe(acc), HasSubstr("acc dialect has no inliner interface"));
  EXPECT_EQ(faultOf("callee-op-without-interface", "stage#1").support,
            DialectSupport::NoInterface);
  EXPECT_EQ(faultOf("unknown-dialect", "weave#1").support,
            DialectSupport::Unknown);

  Objection affine = faultOf("side-effect-into-affine-loop", "clear_image#2");
  EXPECT_EQ(affine.support, DialectSupport::Interface);
  EXPECT_THAT(textAt("side-effect-into-affine-loop", affine.location),
              HasSubstr("affine.for %row"));
  EXPECT_THAT(textAt("side-effect-into-affine-loop", affine.causeLocation),
              HasSubstr("affine.for %col"));

  RunRef unregistered = freshRun({"unregistered.mlir", R"(
    func.func private @spin() {
      "loom.spin"() : () -> ()
      return
    }
    func.func @main() {
      call @spin() : () -> ()
      return
    })"},
                                 settingsOf({"--allow-unregistered-dialect"}));
  EXPECT_THAT(verdicts(*unregistered), ElementsAre("main#1 op-hook loom.spin"));
  EXPECT_EQ(decisionOn(*unregistered, "main#1").fault.support,
            DialectSupport::NotLoaded);
}

TEST(Refusals, NameTheCauseBehindTheBoolean) {
  RunRef llvm = runInput("llvm-refusals");
  auto cause = [](const RunRef &run, llvm::StringRef site) {
    return decisionOn(*run, site).fault.cause.str();
  };
  EXPECT_EQ(cause(llvm, "chain#1"), "the callee is variadic");
  EXPECT_EQ(cause(llvm, "chain#2"), "the callee has an exception personality");
  EXPECT_EQ(cause(llvm, "chain#3"), "the call is marked no_inline");
  EXPECT_THAT(cause(runInput("signature-mismatch"), "mixed#2"),
              HasSubstr("argument 1 is f32 at the call and i32 in the callee"));

  RunRef marked = freshRun({"marked.mlir", R"(
    func.func @plain() { return }
    func.func @marked() attributes {no_inline} { return }
    llvm.func @jumps() attributes {passthrough = ["returns_twice"]} {
      llvm.return
    }
    func.func @main() {
      call @plain() {no_inline} : () -> ()
      call @marked() : () -> ()
      llvm.call @jumps() : () -> ()
      return
    })"});
  EXPECT_EQ(cause(marked, "main#1"), "the call is marked no_inline");
  EXPECT_EQ(cause(marked, "main#2"), "the callee is marked no_inline");
  EXPECT_EQ(cause(marked, "main#3"),
            "the callee has the attribute returns_twice");
}

TEST(Checks, ComeInTheInlinersOrderAndStopAtTheFirstNo) {
  RunRef run = runInput("call-inside-acc-region");
  EXPECT_THAT(checksOn(*run, "update#2"),
              ElementsAre("inline-history passed", "terminator-call passed",
                          "recursive-callee passed", "calls-caller passed",
                          "encloses-call passed", "multi-block passed",
                          "unprofitable passed", "signature-mismatch passed",
                          "call-hook passed func", "region-hook failed acc",
                          "op-hook not-reached"));
  EXPECT_THAT(checksOn(*run, "update#1"),
              Contains("op-hook passed arith, func"));
}

TEST(Inlinings, SayWhetherTheBodyIsCopiedAndWhatItAdds) {
  RunRef run = runInput("single-and-double-use");
  Words inlinings;
  Words erased;
  for (StepIndex step = 0; step < run->trace.size(); ++step) {
    const Step &made = run->trace.step(step);
    if (const Decision *decision = run->trace.decision(step))
      inlinings.push_back(
          phrase("{0} {1} {2}", run->trace.sites().name(decision->site),
                 decision->wouldBeCloned ? "copied" : "moved", made.opsAdded));
    if (made.kind == StepKind::Erase)
      erased.push_back(run->trace.function(made.function).name.str());
  }
  // One op comes in, and the call goes.
  EXPECT_THAT(inlinings, ElementsAre("main#1 moved 0", "main#2 copied 0",
                                     "main#3 moved 0", "main#4 copied 0"));
  EXPECT_THAT(erased, testing::UnorderedElementsAre("once", "twice"));
}

} // namespace
} // namespace inlinescope
