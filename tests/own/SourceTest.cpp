// From the user's compiler and back to it: source files, FIR, LLVM IR, and the
// command lines that repeat a run.

#include "core/browse/EditedInput.h"
#include "core/session/Compilation.h"
#include "core/session/Diagnosis.h"
#include "core/session/ImpactStudy.h"
#include "core/session/StockCommand.h"
#include "tests/support/Scratch.h"
#include "tests/support/SliceCheck.h"

#include <gmock/gmock.h>

#include <sys/stat.h>
#include <sys/wait.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char *earlyReturn =
    INLINESCOPE_SOURCE_DIR "/samples/early-return.f90";
constexpr const char *loopCall = "_QMrootsPsum_of_roots#1";

constexpr const char *cProgram = R"(static int twice(int x) { return 2 * x; }
int scale(int x) {
#ifdef AGAIN
  x = twice(x);
#endif
  return twice(x);
}
)";

Input compiled(const std::string &path, const Words &flags = {}) {
  return std::get<Input>(Compilation(path, flags).take());
}

Settings forMlir() { return settingsOf({"--inliner", "mlir"}); }

/// Runs both command lines in a shell, where they must print the run's result.
void expectCommandsRepeat(const Input &input, const Words &options,
                          const Tools &tools = enginePath) {
  RunRef run = freshRun(input, settingsOf(options));
  ASSERT_TRUE(run->finished()) << run->outcome.problem.message;
  Scratch folder;
  for (const std::string &line :
       {ownCommandLine(input, run->settings, tools),
        stockCommandLine(input, *run, tools).value_or("no stock command")}) {
    Exit exit = shell(line, folder.path(""));
    EXPECT_EQ(exit.status, 0) << line << '\n' << exit.err;
    expectSameText(exit.out, run->output);
  }
}

class Flang : public testing::Test {
  void SetUp() override {
    if (!INLINESCOPE_HAS_FIR)
      GTEST_SKIP() << "this build has no Flang";
  }

protected:
  Scratch scratch;
};

TEST_F(Flang, FirAndHlfirInlineAsInFirOpt) {
  std::string path = scratch.path("regions.F90");
  Scratch::write(path, R"(module kernels
  use iso_fortran_env, only: real32
contains
  real(real32) function half(x)
    half = x / 2
  end function
  subroutine everywhere(a)
    real :: a(8)
    a(1) = half(a(1))
    !$omp parallel do
    do i = 1, 8
      a(i) = half(a(i))
    end do
    !$acc serial
    a(2) = half(a(2))
    !$acc end serial
  end subroutine
end module
)");
  for (const Words &flags : {Words{}, Words{"-emit-hlfir"}}) {
    Tools tools(enginePath);
    tools.compileFlags = flags;
    Input input = compiled(path, flags);
    EXPECT_EQ(input.contents.find("hlfir.") == std::string::npos,
              flags.empty());
    expectCommandsRepeat(input, {}, tools);
    expectCommandsRepeat(input, {"--inline-all"}, tools);
    RunRef run = freshRun(input, settingsOf({"--inline-all"}));
    expectAllExplained(*run);
    EXPECT_THAT(verdicts(*run),
                AllOf(Contains(HasSubstr("#2 region-hook omp.")),
                      Contains(HasSubstr("#3 region-hook acc.serial"))));
  }
  EXPECT_EQ(shell("TMPDIR=$PWD inlinescope run regions.F90 >/dev/null && ls",
                  scratch.path(""))
                .out,
            "regions.F90\n");
}

TEST_F(Flang, SlicesEqualTheWholeModule) {
  SliceCheck check(compiled(earlyReturn));
  RunRef stock = check.whatIf(settingsOf({"--inline-all"}));
  for (SiteId site : costliestSites(stock->trace, SIZE_MAX))
    check.flipAndLook(stock, site);
  EXPECT_GT(check.splices, 0);
}

TEST_F(Flang, InlineAllIsTheFixWhenNothingInlines) {
  RunRef stock = freshRun(compiled(earlyReturn));
  EXPECT_TRUE(wantsInlineAll(*stock));
  EXPECT_THAT(notices(*stock), ElementsAre(HasSubstr("add --inline-all")));
  EXPECT_THAT(decisionOn(*stock, "_QQmain#3").fault.cause.str(),
              HasSubstr("--inline-all"));
  EXPECT_EQ(at(inlinescope({"fix", earlyReturn, "--at", "_QQmain#3", "--format",
                            "json"})
                   .json(),
               "fixes/0/options"),
            R"(["--inline-all"])");
  EXPECT_FALSE(wantsInlineAll(
      *freshRun(compiled(earlyReturn), settingsOf({"--inline-all"}))));
}

TEST_F(Flang, AnEarlyReturnInALoopHasStackedBlockers) {
  Input input = compiled(earlyReturn);
  auto reasonWith = [&](const Words &options) {
    return decisionOn(*freshRun(input, settingsOf(options)), loopCall).reason;
  };
  EXPECT_EQ(reasonWith({}), Reason::MultiBlock);
  EXPECT_EQ(reasonWith({"--multi-block", "--clone=wrap"}), Reason::CallHook);
  EXPECT_EQ(reasonWith({"--multi-block", "--clone=wrap", "--inline-all"}),
            Reason::RegionHook);
  EXPECT_THAT(inlinescope({"fix", earlyReturn, "--at", loopCall}).out,
              HasSubstr("fix: --hook fir:region=allow --multi-block --clone "
                        "wrap --inline-all\n"));
}

TEST_F(Flang, AnEarlyReturnInlinedIntoItsLoopPrintsTheSame) {
  auto buildAndRun = [&](const std::string &source) {
    std::string program = scratch.path("program");
    Exit built = llvmTool(
        "flang", {source, "-module-dir", scratch.path(""), "-o", program});
    EXPECT_EQ(built.status, 0) << built.err;
    return execute(program, {}).out;
  };
  Exit inlined =
      inlinescope({"run", earlyReturn, "--inline-all", "--hook",
                   "fir:region=allow", "--multi-block", "--clone", "wrap"});
  ASSERT_THAT(inlined.out, AllOf(HasSubstr("scf.execute_region"),
                                 Not(HasSubstr("call @_QMrootsPsafe_root"))));
  std::string lowered = scratch.path("inlined.ll");
  ASSERT_EQ(llvmTool("tco", {"-o", lowered}, inlined.out).status, 0);
  std::string before = buildAndRun(earlyReturn);
  EXPECT_THAT(before, HasSubstr("6.5"));
  EXPECT_EQ(buildAndRun(lowered), before);
}

TEST(Source, IsCompiledWithLineTablesAndExtraFlags) {
  Scratch scratch;
  for (const char *name : {"scale.c", "scale.cpp"}) {
    std::string path = scratch.path(name);
    Scratch::write(path, cProgram);
    Exit exit =
        inlinescope({"explain", path, "--inliner", "mlir", "--compile-flags",
                     "-DAGAIN '-DNOTE=$(false); x'"});
    EXPECT_THAT(exit.out,
                AllOf(HasSubstr("2 calls inlined"),
                      HasSubstr(name + std::string(":4:7: inlined"))));
    EXPECT_THAT(exit.err, AllOf(HasSubstr("note: compiled with "),
                                HasSubstr(" -DAGAIN '-DNOTE=$(false); x' ")));
  }
}

TEST(Source, ThatDoesNotCompileLeavesWhatIsOpen) {
  Scratch scratch;
  std::string good = scratch.path("good.c");
  std::string bad = scratch.path("bad.c");
  Scratch::write(good, cProgram);
  Scratch::write(bad, "int size = SIZE;\n");
  Session session(enginePath);
  session.open(good, forMlir());
  session.waitUntilIdle();
  session.open(bad, forMlir());
  session.waitUntilIdle();
  ASSERT_TRUE(session.refusal());
  EXPECT_THAT(session.refusal()->rendered,
              AllOf(HasSubstr("bad.c:1:12: error: use of undeclared"),
                    HasSubstr("--compile-flags")));
  EXPECT_EQ(session.input()->source, good);

  session.recompile({"-DSIZE=3"});
  session.waitUntilIdle();
  EXPECT_EQ(session.input()->source, bad);
  EXPECT_EQ(inlinescope({"explain", bad}).status, 1);
  EXPECT_THAT(inlinescope({"explain", "absent.c"}).err,
              HasSubstr("cannot open absent.c"));
}

TEST(Source, CompiledAgainKeepsTheSwitches) {
  Scratch scratch;
  std::string path = scratch.path("scale.c");
  Scratch::write(path, cProgram);
  Session session(enginePath);
  session.open(path, forMlir());
  session.waitUntilIdle();
  session.apply(settingsOf({"--site", "scale#1=keep"}, session.settings()));
  session.open(scratch.path("absent.mlir"));
  session.recompile({"-DAGAIN"});
  session.waitUntilIdle();
  EXPECT_EQ(decisionOn(*session.run(), "scale#1").reason, Reason::Unprofitable);
  EXPECT_TRUE(decisionOn(*session.run(), "scale#2").inlined());
}

TEST(Source, IsNotWaitedForAndCanBeCancelled) {
  Scratch scratch;
  // Nobody writes to it, so the compiler never ends by itself.
  std::string path = scratch.path("endless.c");
  ASSERT_EQ(::mkfifo(path.c_str(), S_IRWXU), 0);
  Session session(enginePath);
  session.open(path);
  session.poll();
  EXPECT_TRUE(session.opening());
  session.cancel();
  EXPECT_FALSE(session.busy());
  EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1) << "a process is left";
}

TEST(Source, IsNeverOverwritten) {
  Scratch scratch;
  std::string path = scratch.path("scale.c");
  Scratch::write(path, cProgram);
  Session session(enginePath);
  EditedInput document(session, [] {});
  document.open(path, forMlir());
  session.waitUntilIdle();
  ASSERT_EQ(document.poll(), EditedInput::Event::Opened);
  EXPECT_EQ(document.path(), "");
  EXPECT_THAT(toString(document.save(path)), HasSubstr("is the input"));
  EXPECT_THAT(toString(session.save(path)), HasSubstr("is the input"));
  EXPECT_EQ(inlinescope({"run", path, "-o", path}).status, 1);
  EXPECT_EQ(Scratch::read(path), cProgram);
}

TEST(LlvmIr, IsToldFromMlirInEveryForm) {
  Scratch scratch;
  Scratch::write(scratch.path("scale.c"), cProgram);
  std::string text = compiled(scratch.path("scale.c")).contents;
  std::string saved = scratch.path("scale.inlinescope");
  inlinescope({"record", "-", "--inliner", "mlir", "-o", saved}, text);
  for (const std::string &input :
       {text, llvmTool("llvm-as", {}, text).out, Scratch::read(saved)})
    EXPECT_THAT(inlinescope({"explain", "-", "--inliner", "mlir"}, input).out,
                HasSubstr("inlined: scale -> twice"));

  for (const char *start : {"define void @f()", "\n@g = global i8 0",
                            "%pair = type { i8 }", "target triple = \"x\""})
    EXPECT_TRUE(looksLikeLlvmIr(start)) << start;
  for (const char *start : {"", "// define x", "%0 = arith.constant 1 : i8",
                            "!pair = tuple<>", "target.op", "#map = 1"})
    EXPECT_FALSE(looksLikeLlvmIr(start)) << start;
}

TEST(LlvmIr, WithAnErrorIsNotImported) {
  Exit exit = inlinescope({"explain", "-", "--inliner", "mlir"},
                          "define void @f() {\n  retire void\n}\n");
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("<stdin>:2:3: error: expected instruction"));
  exit = inlinescope({"explain", "-", "--inliner", "mlir"}, R"(define i8 @f() {
      %self = add i8 %self, 1
      ret i8 %self
    }
    !llvm.module.flags = !{!0}
    !0 = !{i32 2, !"Debug Info Version", i32 3})");
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("in @f: Only PHI nodes"));
}

TEST(LlvmIr, IsAllThatLlvmsInlinerTakes) {
  Exit exit = inlinescope({"explain", "-", "--inliner", "llvm"}, "module {}");
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("this input is MLIR"));
}

TEST(CommandLines, RepeatARunWhateverItsFileIsCalled) {
  Scratch scratch;
  std::string path = scratch.path("it's $(false) *.mlir");
  Scratch::write(path,
                 Scratch::read(INLINESCOPE_SOURCE_DIR "/samples/tour.mlir"));
  Input input = llvm::cantFail(Input::read(path));
  expectCommandsRepeat(input, {});
  expectCommandsRepeat(input, {"--inlining-threshold=50",
                               "--default-pipeline=", "--pre-pipeline=cse",
                               "--inline-all", "--mlir-print-debuginfo"});
  EXPECT_EQ(ownCommandLine({"-o.mlir"}, {}, enginePath),
            "inlinescope run ./-o.mlir");
}

TEST(CommandLines, RepeatTheCompilerAndTheImporter) {
  Scratch scratch;
  std::string path = scratch.path("my scale.c");
  Scratch::write(path, cProgram);
  Tools tools(enginePath);
  tools.compileFlags = {"-DAGAIN", "-DNOTE='a b'"};
  expectCommandsRepeat(compiled(path, tools.compileFlags),
                       {"--inliner", "mlir"}, tools);
}

TEST(CommandLines, UseOptForLlvmIr) {
  Scratch scratch;
  std::string path = scratch.path("scale.ll");
  Scratch::write(scratch.path("scale.c"), cProgram);
  Input source = compiled(scratch.path("scale.c"));
  Scratch::write(path, source.contents);
  Input input = llvm::cantFail(Input::read(path));
  expectCommandsRepeat(input, {});
  expectCommandsRepeat(input, {"--passes=default<Os>", "--inline-cost-full",
                               "--inline-threshold=-100000"});
  EXPECT_THAT(stockCommandLine(source, *freshRun(source), enginePath),
              testing::Optional(
                  testing::EndsWith("scale.c -o - | " + llvmProgram("opt") +
                                    " -S '--passes=default<O2>'")));
  EXPECT_EQ(stockArguments(*freshRun(input, settingsOf({"--advisor=never"}))),
            std::nullopt);
}

TEST(CommandLines, HaveNoStockFormForOurOwnSwitches) {
  Input input{"empty.mlir", ""};
  for (const char *option : {"--hook=acc=allow", "--multi-block",
                             "--profitability=never", "--site=f#1=keep"})
    EXPECT_EQ(stockCommandLine(input, *freshRun(input, settingsOf({option})),
                               enginePath),
              std::nullopt)
        << option;
}

TEST(Settings, ForTheOtherInlinerAreReported) {
  EXPECT_THAT(notices(*runOf("", settingsOf({"--inline-threshold=5"}))),
              ElementsAre("--inline-threshold does nothing here, since this "
                          "run is of MLIR's inliner."));
  EXPECT_THAT(inlinescope({"explain", "-", "--irdl-file=absent",
                           "--multi-block", "--compile-flags=-O1"},
                          "declare void @f()")
                  .err,
              AllOf(HasSubstr("--multi-block does nothing here"),
                    HasSubstr("--compile-flags does nothing here"),
                    HasSubstr("IRDL files are not loaded")));
}

} // namespace
} // namespace inlinescope
