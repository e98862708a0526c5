// Generated modules against `mlir-opt`.

#include "core/trace/Wording.h"
#include "tests/fidelity/PassOptions.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Random.h"
#include "tests/support/Runs.h"

#include <gmock/gmock.h>

#include <set>

namespace inlinescope {
namespace {

/// Counts in the text, and so apart from anything that the engine believes.
void expectCounts(const Run &run, llvm::StringRef genericModule) {
  size_t calls = 0;
  for (llvm::StringRef op :
       {"func.call", "func.call_indirect", "llvm.call", "llvm.invoke"})
    calls += genericModule.count(phrase("\"{0}\"(", op));
  EXPECT_EQ(run.outcome.remaining.size(), calls);
  // The outermost module is not counted.
  EXPECT_EQ(run.trace.moduleOps(), genericModule.count("\"(") - 1);
}

const std::vector<PassOptions> rarerOptions = {
    {{"--inlining-threshold=150", "--max-iterations=7"},
     "--inline=inlining-threshold=150 max-iterations=7"},
    {{"--max-iterations=0"}, "--inline=max-iterations=0"},
    {{"--default-pipeline=cse,sccp"}, "--inline=default-pipeline=cse,sccp"},
    {{"--op-pipelines=func.func(cse)"}, "--inline=op-pipelines=func.func(cse)"},
    {{"--pre-pipeline=sccp,symbol-dce"},
     "--pass-pipeline=builtin.module(sccp,symbol-dce,inline)"}};

class Generated : public testing::TestWithParam<uint32_t> {};

TEST_P(Generated, EqualsMlirOptAndIsExplained) {
  uint32_t seed = GetParam();
  Input input{"<stdin>", generateModule(seed, 20 + seed % 5 * 15)};
  Replayer replayer(enginePath, input);
  std::vector<PassOptions> chosen = passOptions;
  chosen.push_back(rarerOptions[seed % rarerOptions.size()]);
  Words printing;
  if (seed % 3 == 0)
    printing.emplace_back("--mlir-print-debuginfo");
  if (seed % 2 == 0)
    printing.emplace_back("--mlir-print-op-generic");

  size_t compared = 0;
  for (const PassOptions &options : chosen) {
    SCOPED_TRACE(options.theirs);
    Settings settings = settingsOf(options.ours, settingsOf(printing));
    settings.maxOps = 20'000;
    RunRef run = Recording(replayer, settings, {.printResult = true}).wait();
    expectAllExplained(*run);
    if (run->outcome.status == Status::OverBudget)
      continue;

    Words arguments = printing;
    arguments.push_back(options.theirs);
    Exit expected = llvmTool("mlir-opt", arguments, input.contents);
    ASSERT_NE(run->outcome.status, Status::BadInput) << expected.err;
    ASSERT_EQ(run->finished(), expected.status == 0)
        << run->outcome.problem.message << expected.err;
    if (!run->finished())
      continue;
    ++compared;
    expectSameText(run->output, expected.out);
    if (settings.printOpGeneric)
      expectCounts(*run, expected.out);
  }
  EXPECT_GT(compared, 0U);
}

INSTANTIATE_TEST_SUITE_P(, Generated, testing::Range(0U, seedCount(20)));

TEST(Generator, ReachesMostReasonsAndKindsOfSite) {
  RunRef run = freshRun({"generated.mlir", generateModule(1, 600)});
  const Trace &trace = run->trace;
  std::set<std::string> seen;
  for (StepIndex step : trace.decisionSteps()) {
    const Decision &decision = *trace.decision(step);
    const Site &site = trace.sites()[decision.site];
    seen.insert(info(decision.reason).name.str());
    seen.insert(site.created ? "created" : site.isCopy() ? "copy" : "original");
    if (decision.inlined() && !decision.wouldBeCloned)
      seen.insert("moved");
    if (trace.function(site.caller).name.view().contains("::"))
      seen.insert("nested");
  }
  EXPECT_THAT(seen, testing::IsSupersetOf(
                        {"declaration", "indirect", "dead-caller",
                         "terminator-call", "recursive-callee", "calls-caller",
                         "multi-block", "call-hook", "region-hook", "op-hook",
                         "inlined", "created", "copy", "moved", "nested"}));
}

} // namespace
} // namespace inlinescope
