// LLVM's inliners, checked against `opt`.

#include "core/session/Compilation.h"
#include "core/session/Diagnosis.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using llvm::StringRef;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char *advisorSource =
    INLINESCOPE_SOURCE_DIR "/samples/advisor.c";
constexpr const char *corners =
    INLINESCOPE_SOURCE_DIR "/tests/inputs/llvm-corners.ll";

class Advisor : public testing::Test {
protected:
  /// The path of the IR that the source compiles to.
  std::string compile(StringRef source, const Words &flags = {}) {
    std::string path = scratch.path("input.ll");
    Scratch::write(path,
                   std::get<Input>(Compilation(source, flags).take()).contents);
    return path;
  }

  std::string compileContainers() {
    std::string source = scratch.path("containers.cpp");
    Scratch::write(source, Scratch::read(INLINESCOPE_SOURCE_DIR
                                         "/tests/inputs/containers.cpp.txt"));
    return compile(source);
  }

  static Input read(StringRef path) {
    return llvm::cantFail(Input::read(path));
  }

  static RunRef run(StringRef path, const Words &options = {}) {
    return freshRun(read(path), settingsOf(options));
  }

  static std::string printedBy(StringRef module) {
    Exit exit = llvmTool("lli", {}, module);
    EXPECT_EQ(exit.status, 0) << exit.err;
    return exit.out;
  }

  Scratch scratch;
};

/// "main mix yes -35 337" for each of opt's remarks on a call that it weighed.
Words remarksOfOpt(StringRef path, const std::string &passes) {
  Exit opt = llvmTool("opt", {"-disable-output", "-passes=" + passes,
                              "-pass-remarks=^inline$",
                              "-pass-remarks-missed=^inline$", path.str()});
  llvm::Regex form("'([^']*)' (not )?inlined into '([^']*)'.*"
                   "\\(cost=([-0-9a-z]+)(, threshold=([-0-9]+))?\\)");
  Words remarks;
  llvm::SmallVector<StringRef> parts;
  for (StringRef line : llvm::split(opt.err, '\n'))
    if (form.match(line, &parts))
      remarks.push_back(llvm::join_items(" ", parts[3], parts[1],
                                         parts[2].empty() ? "yes" : "no",
                                         parts[4], parts[6]));
  return remarks;
}

Words remarksOf(const Run &run) {
  Words remarks;
  for (StepIndex step : run.trace.decisionSteps()) {
    const Decision &decision = *run.trace.decision(step);
    // The inliner of mandatory calls makes no remarks.
    if (!decision.advice || decision.reason == Reason::Failed ||
        decision.advice->adviser == Adviser::Mandatory)
      continue;
    const std::optional<AdviceCost> &cost = decision.advice->cost;
    remarks.push_back(llvm::join_items(
        " ", run.trace.function(run.trace.step(step).function).name.view(),
        run.trace.calleeName(decision.site).view(),
        decision.inlined() ? "yes" : "no",
        cost ? std::to_string(cost->cost)
             : std::string(decision.inlined() ? "always" : "never"),
        cost ? std::to_string(cost->threshold) : ""));
  }
  return remarks;
}

void expectLikeOpt(const std::string &path) {
  size_t remarks = 0;
  for (std::string passes :
       {"default<O0>", "default<O1>", "default<O2>", "default<O3>",
        "default<Os>", "default<Oz>", "lto<O2>", "module-inline",
        "cgscc(inline)",
        "function(sroa),inliner-wrapper-no-mandatory-first,globaldce"}) {
    SCOPED_TRACE(passes);
    RunRef ours = freshRun(llvm::cantFail(Input::read(path)),
                           settingsOf({"--passes", passes}));
    expectSameText(ours->output,
                   llvmTool("opt", {"-S", "-passes=" + passes, path}).out);
    expectAllExplained(*ours);
    remarks += remarksOf(*ours).size();
    EXPECT_EQ(remarksOf(*ours), remarksOfOpt(path, passes));
  }
  EXPECT_GT(remarks, 50U);
}

TEST_F(Advisor, MatchesOptOnC) { expectLikeOpt(compile(advisorSource)); }
TEST_F(Advisor, MatchesOptOnCpp) { expectLikeOpt(compileContainers()); }
TEST_F(Advisor, MatchesOptWithoutATarget) { expectLikeOpt(corners); }

TEST_F(Advisor, ReadsBitcode) {
  std::string bitcode = scratch.path("input.bc");
  llvmTool("llvm-as", {compile(advisorSource), "-o", bitcode});
  expectSameText(run(bitcode)->output,
                 llvmTool("opt", {"-S", "-O2", bitcode}).out);
}

TEST_F(Advisor, ThresholdsActAsOptsDo) {
  std::string path = compileContainers();
  for (const char *option : {"--inline-threshold=10", "--inline-threshold=2000",
                             "--inlinehint-threshold=0", "--inline-deferral"})
    expectSameText(run(path, {option})->output,
                   llvmTool("opt", {"-S", "-O2", option, path}).out);
}

TEST_F(Advisor, GivesEachCallItsOwnVerdict) {
  // Sites need no debug info.
  for (const Words &flags : {Words{}, Words{"-g0"}}) {
    RunRef stock = run(compile(advisorSource, flags));
    EXPECT_THAT(lastVerdicts(*stock),
                IsSupersetOf({"main#1 always-inline", "main#2 inlined",
                              "main#3 too-costly", "main#4 never-inline",
                              "main#5 inlined", "main#5/finish#16 never-inline",
                              "main#6 declaration"}));
    EXPECT_EQ(decisionOn(*stock, "main#4").advice->words.view(),
              "interposable");
    const Advice &last = *decisionOn(*stock, "main#5").advice;
    EXPECT_EQ(last.outcome, AdviceOutcome::InlinedAndCalleeDeleted);
    EXPECT_EQ(last.cost->lastCallBonus, 15000);
    EXPECT_EQ(stock->trace.step(stepOf(*stock, "main#5") + 1).kind,
              StepKind::Erase);
  }
}

TEST_F(Advisor, TellsTheRarerReasons) {
  RunRef stock = run(corners, {"--passes", "always-inline,cgscc(inline)"});
  EXPECT_THAT(
      verdicts(*stock),
      IsSupersetOf({"mandatory#1 always-inline",
                    "mandatory#2/outer#1 always-inline", "clashes#1 failed",
                    "through#1 indirect", "untouched#1 never-inline"}));
  EXPECT_THAT(
      verdicts(*run(corners, {"--passes=cgscc(inline)", "--site=enter#1=inline",
                              "--site=enter#1/spin#1=inline"})),
      Contains("enter#1/spin#1 inline-history"));
  EXPECT_EQ(decisionOn(*stock, "clashes#1").advice->failure.view(),
            "incompatible personality");
}

TEST_F(Advisor, SizesAreThoseOfTheResult) {
  RunRef stock = run(compileContainers());
  Exit counted =
      llvmTool("opt", {"-disable-output", "-passes=print<func-properties>"},
               stock->output);
  uint32_t instructions = 0;
  for (StringRef line : llvm::split(counted.err, '\n'))
    if (line.consume_front("TotalInstructionCount: "))
      instructions += std::stoi(line.str());
  EXPECT_EQ(stock->trace.moduleOps(), instructions);
}

TEST_F(Advisor, FlippingASiteChangesNothingBeforeItNorTheProgram) {
  Input input = read(compileContainers());
  Replayer replayer(enginePath, input);
  RunRef stock = Recording(replayer, {}, {.printResult = true}).wait();
  std::string printed = printedBy(stock->output);
  ASSERT_THAT(printed, HasSubstr("-16\n"));

  std::vector<StepIndex> weighed;
  for (StepIndex step : stock->trace.decisionSteps())
    if (const Decision &decision = *stock->trace.decision(step);
        stock->trace.previousDecision(step) == none &&
        (decision.inlined() || decision.reason == Reason::TooCostly))
      weighed.push_back(step);
  ASSERT_GT(weighed.size(), 100U);
  size_t resumed = 0;
  for (size_t eighth = 0; eighth <= 8; ++eighth) {
    StepIndex step = weighed[(weighed.size() - 1) * eighth / 8];
    const Decision &decision = *stock->trace.decision(step);
    Settings settings;
    settings.set(SiteRule{stock->trace.sites().name(decision.site),
                          !decision.inlined()});
    SCOPED_TRACE(settings.sites[0].str());
    RunRef flipped =
        Recording(replayer, settings, {.printResult = true}).wait();
    for (StepIndex earlier : stock->trace.decisionSteps())
      if (earlier < step)
        ASSERT_EQ(*flipped->trace.decision(earlier),
                  *stock->trace.decision(earlier));
    EXPECT_EQ(flipped->trace.decision(step)->reason,
              decision.inlined() ? Reason::Kept : Reason::Inlined);
    EXPECT_EQ(printedBy(flipped->output), printed);
    expectSameRun(*flipped, *freshRun(input, settings));
    resumed += flipped->resumedAt > 0;
  }
  EXPECT_GT(resumed, 0U);
}

TEST_F(Advisor, KeepsAMandatoryCallAndLeavesNoMark) {
  RunRef kept = run(corners, {"--site", "outer#1=keep"});
  expectAllExplained(*kept);
  EXPECT_EQ(decisionOn(*kept, "mandatory#1/outer#1").reason, Reason::Kept);
  EXPECT_THAT(kept->output, HasSubstr("@inner(i32 1)\n"));
  EXPECT_THAT(kept->output, Not(HasSubstr("inlinescope-kept")));
}

TEST_F(Advisor, AlwaysAndNeverStayWithinTheLaw) {
  std::string path = compile(advisorSource);
  EXPECT_THAT(lastVerdicts(*run(path, {"--advisor", "always"})),
              IsSupersetOf({"main#3 inlined", "main#4 never-inline"}));
  EXPECT_THAT(lastVerdicts(*run(path, {"--advisor", "never"})),
              IsSupersetOf({"main#1 always-inline", "main#2 kept"}));
}

TEST_F(Advisor, ReplaysItsOwnYamlAndOptsText) {
  std::string path = compileContainers();
  std::string expected = run(path, {"--inline-threshold=20"})->output;
  ASSERT_NE(expected, run(path)->output);
  std::string remarks = scratch.path("remarks");
  Words replay{"--advisor", "replay", "--replay-remarks", remarks};
  for (const std::string &text :
       {inlinescope(
            {"explain", path, "--inline-threshold=20", "--format", "yaml"})
            .out,
        llvmTool("opt",
                 {"-disable-output", "-O2", "-inline-threshold=20",
                  "-pass-remarks=inline", "-pass-remarks-missed=inline", path})
            .err}) {
    Scratch::write(remarks, text);
    expectSameText(run(path, replay)->output, expected);
  }

  // As Windows PowerShell redirects it.
  std::string wide = "\xFF\xFE";
  for (char character : Scratch::read(remarks))
    wide += {character, '\0'};
  Scratch::write(remarks, wide);
  expectSameText(run(path, replay)->output, expected);

  // The session holds the remarks, as it holds the input.
  std::string saved = scratch.path("replay.inlinescope");
  replay.insert(replay.begin(), {"record", path, "-o", saved});
  ASSERT_EQ(inlinescope(replay).status, 0);
  Scratch::write(remarks, "");
  expectSameText(inlinescope({"run", saved}).out, expected);
}

TEST_F(Advisor, FixesAreProvenAndTheUnsafeOneSaysSo) {
  Session session(enginePath);
  session.open(advisorSource);
  session.waitUntilIdle();
  auto fixesAt = [&](StringRef site) {
    session.seek(stepOf(*session.run(), site));
    session.fixes();
    session.waitUntilIdle();
    return session.fixes()->fixes;
  };
  std::vector<Fix> costly = fixesAt("main#3");
  ASSERT_EQ(costly.size(), 2U);
  int32_t cost = decisionOn(*session.run(), "main#3").advice->cost->cost;
  EXPECT_THAT(costly[0].options,
              ElementsAre("--inline-threshold", std::to_string(cost + 1)));
  EXPECT_THAT(costly[1].options, ElementsAre("--site", "main#3=inline"));
  EXPECT_FALSE(costly[1].unsafe);

  std::vector<Fix> weak = fixesAt("main#4");
  ASSERT_EQ(weak.size(), 1U);
  EXPECT_TRUE(weak[0].unsafe);
  session.apply(weak[0].settings);
  session.waitUntilIdle();
  EXPECT_THAT(notices(*session.run()), Contains(HasSubstr("unsafe")));
}

TEST_F(Advisor, ShowsTheIrAndTheCostsAtADecision) {
  Session session(enginePath);
  session.open(advisorSource);
  session.waitUntilIdle();
  StepIndex step = stepOf(*session.run(), "main#5");
  session.seek(step);
  const StepView *view = await(session, [&] { return session.view(); });
  ASSERT_TRUE(view && view->before && view->after);
  llvm::SmallVector<StringRef> lines;
  StringRef(view->before->text).split(lines, '\n');
  EXPECT_THAT(lines[view->marks.callLine].str(), HasSubstr("@finish("));
  EXPECT_THAT(view->after->text, Not(HasSubstr("@finish(")));
  auto brought = llvm::find_if(view->after->lines, [&](const IrLine &line) {
    return line.broughtBy == step;
  });
  ASSERT_NE(brought, view->after->lines.end());
  EXPECT_EQ(
      view->after->inlineStack(brought - view->after->lines.begin()).size(),
      2U);

  session.seek(stepOf(*session.run(), "main#2"));
  IrTextRef costs = await(session, [&] { return session.costText(); });
  ASSERT_TRUE(costs);
  EXPECT_THAT(costs->text, testing::StartsWith("; cost -35 = "));
  EXPECT_THAT(costs->text, testing::ContainsRegex("dead +%[0-9]+ = .*@step"));
}

TEST_F(Advisor, StopsAtTheBudget) {
  RunRef stopped =
      run(compile(advisorSource), {"--advisor=always", "--max-ops=100"});
  EXPECT_EQ(stopped->outcome.status, Status::OverBudget);
  EXPECT_TRUE(stopped->trace.decision(stopped->outcome.culprit)->inlined());
}

TEST_F(Advisor, RefusesWhatItCannotWatchOrRead) {
  auto refusal = [](const Words &options, StringRef input = "") {
    Words words{"explain", input.empty() ? corners : "-"};
    llvm::append_range(words, options);
    Exit exit = inlinescope(words, input);
    EXPECT_EQ(exit.status, 1);
    return exit.err;
  };
  EXPECT_THAT(refusal({"--passes=function(sroa)"}),
              HasSubstr("has no inliner; use"));
  EXPECT_THAT(refusal({"--passes=partial-inliner,inliner-wrapper"}),
              HasSubstr("cannot be watched"));
  EXPECT_THAT(refusal({"--passes=inlien"}),
              HasSubstr("unknown pass name 'inlien'"));
  EXPECT_THAT(refusal({"--advisor=oracle"}),
              HasSubstr("is not one of default"));
  EXPECT_THAT(refusal({"--advisor=replay"}), HasSubstr("needs a file"));
  EXPECT_THAT(refusal({"--advisor=replay", "--replay-remarks", corners}),
              HasSubstr("no remark"));
  EXPECT_THAT(refusal({}, "define void @f() {\n  rte void\n}\n"),
              HasSubstr(":2:3: error"));
  EXPECT_THAT(
      refusal({}, "define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}\n"
                  "!llvm.module.flags = !{!0}\n"
                  "!0 = !{i32 2, !\"Debug Info Version\", i32 3}\n"),
      HasSubstr("in @f: Only PHI nodes"));
}

TEST_F(Advisor, CommandsWorkOnLlvmIr) {
  llvm::json::Object costly =
      inlinescope({"explain", advisorSource, "--at=main#3", "--format=json"})
          .json();
  EXPECT_EQ(at(costly, "decisions/0/threshold"), "225");
  EXPECT_EQ(at(costly, "decisions/0/advice/outcome"), "unattempted");

  llvm::json::Object both =
      inlinescope(
          {"diff", advisorSource, "--with=--inliner mlir", "--format=json"})
          .json();
  EXPECT_EQ(at(both, "after/inliner"), "mlir");
  EXPECT_EQ(at(both, "sideBySide/0/name"), "main");
  EXPECT_EQ(at(both, "sideBySide/0/before/inlined"), "3");

  EXPECT_THAT(inlinescope({"impact", advisorSource}).out,
              HasSubstr("main -> finish"));

  std::string reduced = scratch.path("reduced.ll");
  ASSERT_EQ(
      inlinescope({"reduce", corners, "--at=clashes#1", "-o", reduced}).status,
      0);
  EXPECT_THAT(verdicts(*run(reduced)), Contains("clashes#1 failed"));
  EXPECT_THAT(Scratch::read(reduced), Not(HasSubstr("@ping")));
}

TEST_F(Advisor, ReducingRemovesGlobalsAndBlocks) {
  std::string path = scratch.path("cluttered.ll");
  Scratch::write(path, R"(
    @clutter = global i32 0
    define void @stays() noinline {
      store volatile i32 1, ptr @clutter
      ret void
    }
    define void @main(i1 %c) {
      call void @stays()
      br i1 %c, label %needless, label %done
    needless:
      store volatile i32 2, ptr @clutter
      br label %done
    done:
      ret void
    })");
  Exit exit = inlinescope({"reduce", path, "--at=main#1"});
  ASSERT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(exit.out, HasSubstr("call void @stays()"));
  EXPECT_THAT(exit.out, Not(HasSubstr("@clutter")));
  EXPECT_THAT(exit.out, Not(HasSubstr("needless")));
}

} // namespace
} // namespace inlinescope
