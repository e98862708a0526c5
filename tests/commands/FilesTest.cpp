// The files that people have, good and bad, and those that commands leave.

#include "core/trace/Nesting.h"
#include "core/trace/Wording.h"
#include "tests/support/Processes.h"
#include "tests/support/Random.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
  std::string write(llvm::StringRef name, llvm::StringRef contents) {
    Scratch::write(scratch.path(name), contents);
    return scratch.path(name);
  }

  Exit here(llvm::StringRef line) { return shell(line, scratch.path("")); }

  Words listing() const {
    Words names;
    for (const auto &entry :
         std::filesystem::directory_iterator(scratch.path("")))
      names.push_back(entry.path().filename());
    llvm::sort(names);
    return names;
  }

  static void expectOneError(const Exit &exit, const std::string &message) {
    EXPECT_EQ(exit.status, 1) << message;
    EXPECT_EQ(exit.out, "");
    EXPECT_THAT(exit.err, HasSubstr(message));
    EXPECT_EQ(llvm::StringRef(exit.err).count("error: "), 1U) << exit.err;
  }

  Scratch scratch;
  std::string text = inputNamed("call-inside-acc-region").contents;
};

TEST_F(Files, InEachUsualFormGiveTheSameResult) {
  std::string expected = llvmTool("mlir-opt", {"--inline"}, text).out;
  std::string utf16 = "\xFF\xFE";
  for (char c : text)
    utf16 += {c, '\0'};
  for (const std::string &contents :
       {llvm::join(llvm::split(text, '\n'), "\r\n"), "\xEF\xBB\xBF" + text,
        utf16, llvm::StringRef(text).rtrim().str(), "// caf\xE9\n" + text,
        llvmTool("mlir-opt", {"--emit-bytecode"}, text).out}) {
    std::string path = write("my modèle (1).mlir", contents);
    EXPECT_EQ(inlinescope({"run", path}).out, expected);
    EXPECT_EQ(inlinescope({"run", "-"}, contents).out, expected);
    EXPECT_THAT(inlinescope({"explain", path}).out,
                AllOf(HasSubstr(":15: not inlined: update -> bump"),
                      testing::Not(HasSubstr("\\r"))));
    std::string saved = scratch.path("saved session.inlinescope");
    inlinescope({"record", path, "-o", saved});
    EXPECT_EQ(inlinescope({"run", saved}).out, expected);
  }
}

TEST_F(Files, WithoutCallsOrAnythingAtAllWork) {
  for (const char *contents : {"", "// Nothing.\n", "func.func private @f()"}) {
    EXPECT_EQ(inlinescope({"run", "-"}, contents).out,
              llvmTool("mlir-opt", {"--inline"}, contents).out);
    EXPECT_THAT(inlinescope({"explain", "-"}, contents).out,
                HasSubstr("The inliner met no call."));
    EXPECT_EQ(inlinescope({"impact", "-"}, contents).status, 0);
  }
}

TEST_F(Files, WithAnySymbolHaveSitesThatCanBeTypedBack) {
  for (const char *symbol : {"größe", "a b", "a#1/b=c::d", "say \\\"hi\\\"",
                             "back\\\\slash", "@at", "<top>", "new\\0Aline"}) {
    std::string module = phrase("func.func @leaf() {{ return }\n"
                                "func.func @\"{0}\"() {{\n"
                                "  call @leaf() : () -> ()\n"
                                "  return\n}",
                                symbol);
    Words explain{"explain", "-", "--format=json"};
    std::string site =
        at(inlinescope(explain, module).json(), "decisions/0/site");
    explain.push_back("--site=" + site + "=keep");
    Exit kept = inlinescope(explain, module);
    EXPECT_EQ(at(kept.json(), "decisions/0/reason"), "unprofitable") << site;
    EXPECT_EQ(kept.err, "");
  }
}

TEST_F(Files, ThatAreBadGetOneClearMessage) {
  std::string bytecode = llvmTool("mlir-opt", {"--emit-bytecode"}, text).out;
  std::string huge = write("huge.mlir", "");
  std::filesystem::resize_file(huge, uint64_t{600} << 20);
  const std::vector<std::pair<std::string, std::string>> files = {
      {scratch.path("absent.mlir"), "absent.mlir: No such file"},
      {scratch.path(""), "is a folder"},
      {huge, "larger than 512 MB"},
      {write("picture.png", {"\x89PNG\r\n\0\0", 8}), "is a binary file"},
      {write("cut.mlir", text.substr(0, text.find("acc.yield"))), "cut.mlir:"},
      {write("cut.mlirbc", bytecode.substr(0, bytecode.size() / 2)),
       "cut.mlirbc"},
      {write("invalid.mlir", "func.func @f() {\n  call @g() : () -> ()\n"
                             "  return\n}"),
       "invalid.mlir:2:3: error: 'func.call' op 'g' does not reference a valid "
       "function\n  call @g()"},
      {write("custom.mlir", "loom.spin %x"), "--mlir-print-op-generic"},
      {write("new.inlinescope",
             R"({"format": "inlinescope-session", "version": 2})"),
       "a newer release"}};
  for (const auto &[path, message] : files)
    for (const char *format : {"text", "json"})
      expectOneError(inlinescope({"explain", path, "--format", format}),
                     message);
}

TEST_F(Files, CanBeNestedUpToTheLimit) {
  auto nested = [](size_t depth) {
    std::string module = "func.func @leaf() { return }\nfunc.func @f(%c: i1) {";
    for (size_t i = 1; i < depth; ++i)
      module += "scf.if %c {\n";
    return module + "func.call @leaf() : () -> ()\n" +
           std::string(depth - 1, '}') + "return }";
  };
  Exit deepest = inlinescope({"explain", "-"}, nested(deepestNesting - 1));
  EXPECT_EQ(deepest.status, 0) << deepest.err;
  EXPECT_THAT(deepest.out, HasSubstr("1 call inlined"));
  expectOneError(inlinescope({"explain", "-"}, nested(deepestNesting * 100)),
                 "nested more than");

  // Types nest in angle brackets.
  std::string tuples;
  for (size_t i = 0; i < deepestNesting * 1000; ++i)
    tuples += "tuple<";
  expectOneError(inlinescope({"run", "-"}, "func.func private @f(" + tuples),
                 "nested more than");
}

TEST_F(Files, AreNeverOverwrittenByACommandThatReadsThem) {
  std::string path = write("in.mlir", text);
  std::filesystem::create_symlink(path, scratch.path("link.mlir"));
  for (const char *line :
       {"run in.mlir -o in.mlir", "record in.mlir -o ./link.mlir",
        "reduce link.mlir --at 'update#2' -o in.mlir",
        "report - -o in.mlir <in.mlir"})
    expectOneError(here(phrase("inlinescope {0}", line)), "is the input");
  EXPECT_EQ(Scratch::read(path), text);
}

TEST_F(Files, ThatCannotBeWrittenGetOneClearMessage) {
  write("in.mlir", text);
  for (const char *line :
       {"run in.mlir -o /dev/full", "run in.mlir >/dev/full",
        "explain in.mlir >/dev/full", "record in.mlir -o /dev/full"})
    expectOneError(here(phrase("inlinescope {0}", line)),
                   "No space left on device");
  expectOneError(here("inlinescope run in.mlir -o absent/out.mlir"),
                 "cannot write absent/out.mlir");
}

TEST_F(Files, StayWholeWhenAWriteIsCutShort) {
  write("in.mlir", text + "// " + std::string(5000, 'x'));
  std::string old = write("out", "old");
  // Past this size a write kills the program, or fails if that is ignored.
  constexpr const char *line =
      "ulimit -c 0 -f 2; inlinescope record in.mlir -o out; exit $?";
  EXPECT_EQ(here(line).status, 128 + SIGXFSZ);
  expectOneError(here(phrase("trap '' XFSZ; {0}", line)), "cannot write out");
  EXPECT_EQ(Scratch::read(old), "old");
  EXPECT_THAT(listing(), ElementsAre("in.mlir", "out"));
}

TEST_F(Files, KeepTheirModeAndTheirLinksWhenReplaced) {
  write("in.mlir", text);
  EXPECT_EQ(here("umask 027; touch old; chmod 604 old; ln -s old link;"
                 "inlinescope run in.mlir -o link; inlinescope run in.mlir -o "
                 "new; cmp old new && stat -c '%a' old new && readlink link")
                .out,
            "604\n640\nold\n");
}

TEST_F(Files, AndProcessesAreNotLeftBehindBySigkill) {
  // The orphans become ours, to be seen and reaped.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::setenv("TMPDIR", scratch.path("").c_str(), /*replace=*/1);
  Random random(1);
  // The program, the engine's root, its fresh start, a run and a checkpoint.
  for (size_t started = 1; started <= 5; ++started) {
    pid_t program =
        llvm::sys::ExecuteNoWait(
            programPath,
            {programPath, "report", inputPath("three-function-cycle-blow-up"),
             "--max-ops=4000000000", "-o", scratch.path("report.html")},
            std::nullopt)
            .Pid;
    while (descendantsOf(::getpid()).size() < started)
      ASSERT_EQ(::waitpid(program, nullptr, WNOHANG), 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(random.below(20)));
    ::kill(program, SIGKILL);
    eventually([] { return ::waitpid(-1, nullptr, WNOHANG) < 0; });
    ASSERT_THAT(descendantsOf(::getpid()), testing::IsEmpty());
  }
  ::unsetenv("TMPDIR");
  EXPECT_THAT(listing(), testing::IsEmpty());
}

} // namespace
} // namespace inlinescope
