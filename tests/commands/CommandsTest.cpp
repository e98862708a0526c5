// What each subcommand prints, and how it exits.

#include "core/trace/Wording.h"
#include "tests/support/ModuleGenerator.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Exit command(const char *name, llvm::StringRef input, Words options = {}) {
  options.insert(options.begin(), {name, inputPath(input)});
  return inlinescope(options);
}

TEST(Explain, ReadsLikeCompilerDiagnostics) {
  Exit exit = command("explain", "call-inside-acc-region");
  std::string path = inputPath("call-inside-acc-region");
  EXPECT_EQ(exit.status, 0);
  EXPECT_EQ(exit.err, "");
  EXPECT_THAT(exit.out, testing::StartsWith(path + ": 1 call inlined, 1 left"));
  EXPECT_THAT(
      exit.out,
      AllOf(
          HasSubstr(path + ":9:15: not inlined: update -> bump [region-hook]"),
          HasSubstr("    %device = func.call @bump(%host)"),
          HasSubstr(path + ":8:3: note: acc.serial is the op at fault"),
          HasSubstr("not reached, would pass"), Not(HasSubstr("\x1b"))));
}

TEST(Explain, HasColourOnlyOnATerminal) {
  auto onTerminal = [](const char *environment) {
    return shell(phrase("TERM=xterm {0} script -qec 'inlinescope explain "
                        "samples/tour.mlir' /dev/null",
                        environment),
                 INLINESCOPE_SOURCE_DIR)
        .out;
  };
  EXPECT_THAT(onTerminal("NO_COLOR="), HasSubstr("\x1b["));
  EXPECT_THAT(onTerminal("NO_COLOR=1"),
              AllOf(HasSubstr("not inlined"), Not(HasSubstr("\x1b"))));
}

TEST(Explain, PrintsEachFieldInJson) {
  llvm::json::Object json =
      command("explain", "call-inside-acc-region", {"--format=json"}).json();
  EXPECT_EQ(at(json, "version"), "1");
  EXPECT_EQ(at(json, "status"), "finished");
  EXPECT_EQ(at(json, "culprit"), "null");
  // The refused call is met again in round 2.
  EXPECT_EQ(at(json, "remaining"), "[" + at(json, "decisions/2/step") + "]");
  for (const auto &[field, value] :
       {std::pair<std::string, std::string>("site", "update#2"),
        {"caller", "update"},
        {"callee", "bump"},
        {"location", inputPath("call-inside-acc-region") + ":9:15"},
        {"inlined", "false"},
        {"reason", "region-hook"},
        {"dialect", "acc"},
        {"op", "acc.serial"},
        {"interface", "none"},
        {"wouldBeCloned", "false"},
        {"checks/10/state", "not-reached"}})
    EXPECT_EQ(at(json, "decisions/1/" + field), value) << field;
}

TEST(Explain, ListsAllBlockers) {
  llvm::json::Object json = command("explain", "stacked-blockers",
                                    {"--format=json", "--all-blockers"})
                                .json();
  EXPECT_EQ(at(json, "decisions/0/checks/10/state"), "would-fail");
  EXPECT_EQ(at(json, "decisions/0/checks/10/objections/1/op"),
            "nvgpu.device_async_wait");
  EXPECT_THAT(command("explain", "stacked-blockers").out,
              HasSubstr("not reached: The callee contains "
                        "nvgpu.device_async_wait"));
}

TEST(Explain, PrintsTheTraceOfARunThatFails) {
  for (auto [input, status] :
       {std::pair("missing-handle-terminator", afterUseOfErasedOp),
        std::pair("affine-index-invalid-after-inline", Status::InvalidIr),
        std::pair("three-function-cycle-blow-up", Status::OverBudget)}) {
    Exit exit = command("explain", input, {"--format=json", "--max-ops=500"});
    EXPECT_EQ(exit.status, 2);
    EXPECT_EQ(at(exit.json(), "status"), statusName(status).str());
    EXPECT_THAT(exit.out,
                HasSubstr("{\"step\":" + at(exit.json(), "culprit") + ","));
  }
}

TEST(Run, SaysHowToGetPastAFailure) {
  Exit crash = command("run", "missing-handle-terminator");
  EXPECT_EQ(crash.status, 2);
  EXPECT_EQ(crash.out, "");
  EXPECT_THAT(crash.err, AllOf(HasSubstr("inlining route -> reject at route#1"),
                               HasSubstr("add --site 'route#1=keep'")));
  EXPECT_THAT(
      command("run", "three-function-cycle-blow-up", {"--max-ops=500"}).err,
      AllOf(HasSubstr("it is in a cycle of"),
            HasSubstr("raise the budget: --max-ops")));
}

TEST(Run, GoesOnPastAChunkThatFails) {
  std::string good = inputNamed("leftover-conversion-cast").contents;
  std::string text = good + "// -----\nnonsense\n// -----\n" + good;
  Exit exit = inlinescope({"run", "-", "--split-input-file"}, text);
  Exit expected =
      llvmTool("mlir-opt", {"--inline", "--split-input-file"}, text);
  EXPECT_EQ(exit.status, 1);
  EXPECT_EQ(exit.out, expected.out);
  EXPECT_THAT(exit.err, HasSubstr("<stdin>:12:1: error"));
  Exit json = inlinescope(
      {"explain", "-", "--split-input-file", "--format=json"}, text);
  EXPECT_EQ(llvm::StringRef(json.out).count('\n'), 3U);
}

TEST(Diff, ShowsDecisionsSizesAndIr) {
  Exit exit =
      command("diff", "call-inside-acc-region", {"--with", "--hook acc=allow"});
  EXPECT_EQ(exit.status, 0);
  EXPECT_THAT(exit.out,
              AllOf(testing::ContainsRegex(
                        "The first decision that differs:\n[^\n]*update#2: "
                        "update -> bump: region-hook .* => inlined"),
                    testing::ContainsRegex("2 => 0 +bump"),
                    testing::ContainsRegex("\n- +%1 = func.call @bump"),
                    testing::ContainsRegex("\n\\+ +%1 = arith.addf")));

  llvm::json::Object json =
      command("diff", "call-inside-acc-region",
              {"--with", "--site 'update#1=keep'", "--format=json"})
          .json();
  EXPECT_EQ(at(json, "decisions/0/before/reason"), "inlined");
  EXPECT_EQ(at(json, "decisions/0/after/reason"), "unprofitable");
  EXPECT_EQ(at(json, "decisions/1"), "absent");
}

TEST(Diff, DoesNotRemoveALineOnlyToAddItAgain) {
  EXPECT_THAT(command("diff", "threshold-depends-on-order",
                      {"--with=--inlining-threshold 100"})
                  .out,
              AllOf(HasSubstr("+    %0 = call @large(%arg0)"),
                    Not(HasSubstr("-    return %3"))));
}

TEST(Diff, TakesANamedRunOfASavedSession) {
  llvm::json::Object json =
      inlinescope({"diff",
                   INLINESCOPE_SOURCE_DIR "/tests/inputs/version-1.inlinescope",
                   "--with=granted", "--format=json"})
          .json();
  EXPECT_EQ(at(json, "before/options"), R"(["--site","update#1=keep"])");
  EXPECT_EQ(at(json, "after/options"), R"(["--hook","acc=allow"])");
}

TEST(Fix, PrintsOptionsOrWhyThereAreNone) {
  Words json{"--format=json", "--at", "update#2"};
  EXPECT_EQ(at(command("fix", "call-inside-acc-region", json).json(),
               "fixes/0/options"),
            R"(["--hook","acc:region=allow"])");
  json.back() = "ping#1";
  EXPECT_EQ(at(command("fix", "two-function-cycle", json).json(), "fixes"),
            "[]");
  Exit none = command("fix", "two-function-cycle", {"--at=ping#1"});
  EXPECT_EQ(none.status, 0);
  EXPECT_THAT(none.out, HasSubstr("no fix: No setting can inline this call"));
}

TEST(Impact, FlipsTheCostliestOrTheNamedSites) {
  constexpr const char *input = "threshold-depends-on-order";
  llvm::json::Object top =
      command("impact", input, {"--format=json", "--top=3", "--jobs=2"}).json();
  EXPECT_EQ(at(top, "impacts/2/site"), "grows#3");
  EXPECT_EQ(at(top, "impacts/3"), "absent");
  EXPECT_THAT(
      command("impact", input, {"--inlining-threshold=100", "--at=grows#2"})
          .out,
      testing::ContainsRegex("keep +-3 +2 +grows -> small"));
}

TEST(Reduce, WritesALitTestForTheStockTool) {
  Scratch scratch;
  std::string path = scratch.path("reduced.mlir");
  Exit exit = inlinescope({"reduce", "-", "-o", path, "--max-iterations=2"},
                          generateFiller(2, 10) +
                              inputNamed("missing-handle-terminator").contents);
  ASSERT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(Scratch::read(path),
              AllOf(testing::StartsWith(
                        "// RUN: mlir-opt %s --inline=max-iterations=2\n"),
                    Not(HasSubstr("filler"))));
  EXPECT_LT(llvmTool("mlir-opt", {path, "--inline=max-iterations=2"}).status,
            0);

  EXPECT_THAT(
      command("reduce", "multi-block-into-scf-loop", {"--multi-block"}).out,
      testing::StartsWith("// RUN: inlinescope run %s --multi-block\n"));
}

TEST(Record, SavesWhatEveryCommandThenTakes) {
  Scratch scratch;
  std::string saved = scratch.path("saved.inlinescope");
  constexpr const char *input = "threshold-depends-on-order";
  ASSERT_EQ(command("record", input, {"--inlining-threshold=100", "-o", saved})
                .status,
            0);
  for (const char *name : {"run", "explain", "impact"}) {
    Exit exit = inlinescope({name, saved});
    EXPECT_EQ(exit.out, command(name, input, {"--inlining-threshold=100"}).out);
    EXPECT_EQ(exit.err, "");
  }
  // A flag goes on top of what was saved, and is no difference to warn of.
  Exit changed = inlinescope({"run", saved, "--inlining-threshold=0"});
  EXPECT_EQ(changed.out, command("run", input, {"--inlining-threshold=0"}).out);
  EXPECT_EQ(changed.err, "");

  EXPECT_EQ(
      command("record", "missing-handle-terminator", {"-o", saved}).status, 2);
  EXPECT_THAT(inlinescope({"run", saved}).err,
              AllOf(HasSubstr("the culprit is"), Not(HasSubstr("differs"))));
}

TEST(Usage, ThatIsWrongExitsWithOneAndSaysWhy) {
  const std::vector<std::pair<Words, std::string>> mistakes = {
      {{"explain", "--format=xml"}, "--format"},
      {{"run", "--inlining-threshold=many"}, "'many' is not a whole number"},
      {{"run", "--profitability=cheap"}, "callee-size"},
      {{"run", "--default-pipeline=cannonize"}, "--default-pipeline"},
      {{"run", "--chunk=2"}, "has 1 chunk"},
      {{"run", "--engine=/no/such/engine"}, "cannot start the engine"},
      {{"run", "--engine=/bin/true"}, "as an InlineScope engine"},
      {{"fix"}, "--at"},
      {{"fix", "--at=update"}, "'update' is not a site"},
      {{"fix", "--at=updte#2"}, "the nearest is update#2"},
      {{"diff", "--with=--hok acc=allow"}, "'--hok' is not a setting"},
      {{"reduce"}, "there is no failure to keep"},
      {{"reduce", "--at=update#1"}, "there is no refusal to keep"}};
  for (const auto &[words, message] : mistakes) {
    Exit exit = command(words.front().c_str(), "call-inside-acc-region",
                        {words.begin() + 1, words.end()});
    EXPECT_EQ(exit.status, 1) << shellLine(words);
    EXPECT_EQ(exit.out, "") << shellLine(words);
    EXPECT_THAT(exit.err, HasSubstr(message));
  }
}

} // namespace
} // namespace inlinescope
