// Dialects that the stock engine lacks: plugins, IRDL, engines of a project's
// own, and the installed package that those are built against.

#include "core/session/ImpactStudy.h"
#include "core/session/StockCommand.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wire.h"
#include "core/trace/Wording.h"
#include "tests/support/Scratch.h"
#include "tests/support/SliceCheck.h"

#include "llvm/Config/llvm-config.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char *voice =
    INLINESCOPE_SOURCE_DIR "/samples/own-dialect/voice.mlir";
constexpr const char *dspEngine = INLINESCOPE_BIN_DIR "/dsp-engine";
constexpr const char *dspPlugin = INLINESCOPE_BIN_DIR "/dsp-plugin.so";

Tools withPlugin(std::string engine, const std::string &plugin) {
  Tools tools(std::move(engine));
  tools.engineArguments = {"--load-dialect-plugin=" + plugin,
                           "--load-pass-plugin=" + plugin};
  return tools;
}

RunRef replayWith(Session &session, const Words &options) {
  session.apply(settingsOf(options));
  session.waitUntilIdle();
  if (const Problem *refusal = session.refusal())
    throw std::runtime_error(refusal->message);
  return session.run();
}

std::string finalIr(Session &session) {
  session.finalText(session.run());
  session.waitUntilIdle();
  return session.finalText(session.run())->text;
}

/// The caller's IR once the site's last decision is made.
std::string irAfter(Session &session, llvm::StringRef site) {
  session.seek(stepOf(*session.run(), site));
  return await(session, [&] { return session.view(); })->after->text;
}

void stepThroughVoice(const Tools &tools, const std::string &path) {
  Session session(tools);
  session.open(path);
  RunRef stock = replayWith(session, {});
  expectAllExplained(*stock);
  EXPECT_THAT(
      llvm::ArrayRef(verdicts(*stock)).take_front(6),
      ElementsAre("voice#1 inlined", "voice#2 signature-mismatch dsp.call",
                  "voice#3 op-hook dsp.delay", "voice#4 op-hook dsp.delay",
                  "voice#5 inlined", "voice#6 inlined"));
  EXPECT_TRUE(decisionOn(*stock, "voice#3").wouldBeCloned);
  EXPECT_FALSE(decisionOn(*stock, "voice#5").wouldBeCloned);
  EXPECT_THAT(irAfter(session, "voice#6"), HasSubstr("taps 64"));
  EXPECT_THAT(irAfter(session, "voice#1"),
              AllOf(HasSubstr("dsp.convert %arg0 : f32 to f64"),
                    Not(HasSubstr("taps 64"))));

  Words offers;
  for (const Offer &offer : stock->trace.outline().offers)
    offers.push_back(offer.flag + " " + offer.name);
  EXPECT_THAT(offers,
              ElementsAre("--profitability cycles", "--clone labelled"));

  RunRef counted = replayWith(session, {"--profitability", "cycles"});
  EXPECT_THAT(Explainer(counted->trace, counted->settings)
                  .sentence(stepOf(*counted, "voice#6")),
              HasSubstr("refuses the call: callee = 65 cycles > 16"));
  RunRef forced = replayWith(
      session, {"--profitability", "cycles", "--site", "voice#6=inline"});
  EXPECT_TRUE(decisionOn(*forced, "voice#6").inlined());
  RunRef shortened =
      replayWith(session, {"--profitability", "cycles", "--pre-pipeline",
                           "dsp-shorten-filters"});
  EXPECT_TRUE(decisionOn(*shortened, "voice#6").inlined());

  expectAllExplained(*replayWith(session, {"--clone", "labelled"}));
  EXPECT_THAT(finalIr(session), AllOf(HasSubstr(R"(dsp.from = "smooth")"),
                                      HasSubstr(R"(dsp.from = "align")")));
}

void runCMake(const Words &arguments) {
  Exit exit = execute(INLINESCOPE_CMAKE, arguments);
  if (exit.status != 0)
    throw std::runtime_error(exit.out + exit.err);
}

/// With the compiler, and any sanitizers, that our libraries were built with.
void configure(const std::string &source, const std::string &build,
               Words options) {
  llvm::append_values(options, "-S", source, "-B", build, "-GNinja",
                      "-DCMAKE_CXX_COMPILER=" INLINESCOPE_CXX,
                      "-DCMAKE_CXX_FLAGS=" INLINESCOPE_CXX_FLAGS);
  runCMake(options);
}

TEST(Plugin, BringsItsDialectPassAndCallbacks) {
  stepThroughVoice(withPlugin(enginePath, dspPlugin), voice);
}

TEST(Plugin, IsSlicedOnlyIfEachOneSaysThatItsDialectsAreLocal) {
  auto slicesWith = [](const Tools &tools) {
    SliceCheck check(llvm::cantFail(Input::read(voice)), tools);
    RunRef stock = check.whatIf({});
    for (SiteId site : costliestSites(stock->trace, SIZE_MAX))
      check.flipAndLook(stock, site);
    return check.splices + check.answers;
  };
  Tools tools = withPlugin(enginePath, dspPlugin);
  EXPECT_GT(slicesWith(tools), 0);
  EXPECT_GT(slicesWith(dspEngine), 0);
  tools.engineArguments.insert(tools.engineArguments.begin(),
                               "--load-dialect-plugin=" INLINESCOPE_BIN_DIR
                               "/bare-plugin.so");
  EXPECT_EQ(slicesWith(tools), 0);
}

TEST(Plugin, InlinesAsItDoesInMlirOpt) {
  std::string load = phrase("--load-dialect-plugin={0}", dspPlugin);
  Exit stock = llvmTool("mlir-opt", {voice, load, "--inline"});
  ASSERT_EQ(stock.status, 0) << stock.err;
  expectSameText(inlinescope({"run", voice, load}).out, stock.out);
  expectSameText(inlinescope({"run", voice, "--engine", dspEngine}).out,
                 stock.out);
}

TEST(Plugin, ThatCannotBeLoadedIsAnError) {
  for (const char *flag :
       {"--load-dialect-plugin", "--load-pass-plugin", "--irdl-file"}) {
    Exit exit = inlinescope({"explain", voice, flag, "./absent"});
    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.err, AllOf(HasSubstr(flag), HasSubstr("./absent")));
  }
}

TEST(Plugin, MayNotTakeACallbacksName) {
  Exit exit = inlinescope({"explain", voice, "--engine", dspEngine,
                           "--load-dialect-plugin", dspPlugin});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("'cycles', and that name is taken"));
}

TEST(Plugin, IsNotLoadedByASavedSession) {
  Scratch scratch;
  std::string saved = scratch.path("voice.inlinescope");
  ASSERT_EQ(inlinescope({"record", voice, "--load-dialect-plugin", dspPlugin,
                         "--profitability", "cycles", "-o", saved})
                .status,
            0);
  EXPECT_THAT(inlinescope({"explain", saved}).err,
              HasSubstr("does not know the 'dsp' dialect"));
  EXPECT_THAT(inlinescope({"explain", saved, "--engine", dspEngine}).out,
              HasSubstr("65 cycles > 16"));
}

TEST(Irdl, DefinesADialectThatIsVerified) {
  Scratch scratch;
  std::string irdl = "--irdl-file=" + scratch.path("unit.irdl.mlir");
  Scratch::write(scratch.path("unit.irdl.mlir"), R"(irdl.dialect @unit {
    irdl.operation @one {
      %float = irdl.is f32
      irdl.results(value: %float)
    }
  })");
  auto program = [](const char *type) {
    return phrase(R"(func.func private @one() -> {0} {{
      %x = "unit.one"() : () -> {0}
      return %x : {0}
    }
    func.func @main() -> {0} {{
      %x = call @one() : () -> {0}
      return %x : {0}
    })",
                  type);
  };
  EXPECT_THAT(inlinescope({"explain", "-", irdl}, program("f32")).out,
              HasSubstr("the unit dialect has no inliner interface"));
  expectSameText(inlinescope({"run", "-", irdl}, program("f32")).out,
                 llvmTool("mlir-opt", {irdl, "--inline"}, program("f32")).out);
  EXPECT_THAT(
      inlinescope({"run", "-", irdl, "--hook", "unit=allow"}, program("f32"))
          .out,
      AllOf(HasSubstr("unit.one"), Not(HasSubstr("call"))));
  EXPECT_THAT(inlinescope({"run", "-", irdl}, program("i32")).err,
              HasSubstr("expected 'f32' but got 'i32'"));

  Scratch::write(scratch.path("unit.irdl.mlir"), "irdl.dialect {");
  Exit broken = inlinescope({"run", "-", irdl}, program("f32"));
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, HasSubstr("unit.irdl.mlir:1:"));
}

TEST(UnknownDialect, InCustomSyntaxIsAnErrorWithTheWaysForward) {
  Exit exit = inlinescope({"explain", voice});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err,
              AllOf(HasSubstr("voice.mlir:5:8: error: this engine "
                              "does not know the 'dsp' dialect"),
                    HasSubstr("--mlir-print-op-generic"),
                    HasSubstr("--load-dialect-plugin"), HasSubstr("--engine")));
}

TEST(UnknownDialect, InGenericFormGetsAStubThatHooksReach) {
  const char *program = R"(func.func private @step() {
    "mine.tick"() : () -> ()
    return
  }
  func.func @main() {
    call @step() : () -> ()
    return
  })";
  Exit stock = inlinescope({"explain", "-"}, program);
  EXPECT_THAT(stock.out, AllOf(HasSubstr("does not know the mine dialect"),
                               HasSubstr("your own compiler may decide")));
  EXPECT_THAT(stock.err, HasSubstr("invisible to the inliner"));
  EXPECT_THAT(verdicts(*runOf(program, settingsOf({"--hook", "mine=allow"}))),
              ElementsAre("main#1 inlined"));
}

TEST(OwnEngine, NamesItsCallbacksWhenOneIsMisspelt) {
  Exit exit = inlinescope(
      {"explain", voice, "--engine", dspEngine, "--profitability", "cycle"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, AllOf(HasSubstr("'cycle' is not one of ratio,"),
                              HasSubstr(", cycles")));
}

TEST(OwnEngine, KeepsSiteNamesThroughItsCloneCallback) {
  Session session(dspEngine);
  session.open(Input{"chain.mlir", R"(func.func private @outside()
    func.func @helper() {
      dsp.call @outside() : () -> ()
      return
    }
    func.func @main() {
      dsp.call @helper() : () -> ()
      return
    })"});
  EXPECT_THAT(verdicts(*replayWith(session, {"--clone", "labelled"})),
              Contains(HasSubstr("main#1/helper#1 declaration")));
}

TEST(OwnEngine, OfAnotherReleaseIsAnError) {
  Scratch scratch;
  std::string greeting;
  encode(Reply{0, Hello{protocolVersion + 1}}, greeting);
  Scratch::write(scratch.path("greeting"), greeting);
  std::string engine = scratch.path("engine");
  Scratch::write(engine, "#!/bin/sh\n" +
                             shellLine({"cat", scratch.path("greeting")}) +
                             "\nexec cat >/dev/null\n");
  ASSERT_FALSE(llvm::sys::fs::setPermissions(engine, llvm::sys::fs::owner_all));
  Exit exit = inlinescope({"explain", voice, "--engine", engine});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err,
              HasSubstr(phrase("speaks protocol {0}, and this InlineScope "
                               "speaks {1}",
                               protocolVersion + 1, protocolVersion)));
}

TEST(Installation, WorksWhenMovedAndBuildsTheExampleOutsideTheTree) {
  Scratch scratch;
  std::string prefix = scratch.path("a prefix");
  runCMake(
      {"--install", INLINESCOPE_BUILD_DIR, "--prefix", scratch.path("first")});
  ASSERT_FALSE(llvm::sys::fs::rename(scratch.path("first"), prefix));
  std::string program = prefix + "/bin/inlinescope";
  std::string samples = prefix + "/share/inlinescope/samples";
  EXPECT_THAT(execute(program, {"--version"}).out,
              HasSubstr("LLVM " LLVM_VERSION_STRING));
  EXPECT_THAT(execute(program, {"explain", samples + "/openacc.mlir"}).out,
              HasSubstr("the acc dialect has no inliner interface"));

  std::string build = scratch.path("build");
  configure(samples + "/own-dialect", build, {"-DCMAKE_PREFIX_PATH=" + prefix});
  runCMake({"--build", build});
  EXPECT_THAT(Scratch::read(build + "/build.ninja"),
              Not(HasSubstr(INLINESCOPE_SOURCE_DIR "/")));
  std::string input = samples + "/own-dialect/voice.mlir";
  stepThroughVoice(build + "/dsp-engine", input);
  stepThroughVoice(withPlugin(program + "-engine", build + "/dsp-plugin.so"),
                   input);
}

// Building it would compile the whole engine again, as the main build does.
TEST(Installation, AsASubdirectoryNeedsOnlyLlvmAndMlir) {
  Scratch scratch;
  Scratch::write(scratch.path("CMakeLists.txt"),
                 R"(cmake_minimum_required(VERSION 3.25)
    project(Compiler LANGUAGES C CXX)
    add_subdirectory("${INLINESCOPE}" inlinescope)
    add_subdirectory("${INLINESCOPE}/samples/own-dialect" dsp))");
  Words options{"-DINLINESCOPE=" INLINESCOPE_SOURCE_DIR};
  for (const char *package : {"CLI11", "GTest", "InlineScope"})
    options.push_back(phrase("-DCMAKE_DISABLE_FIND_PACKAGE_{0}=ON", package));
  configure(scratch.path(""), scratch.path("build"), options);
  EXPECT_THAT(Scratch::read(scratch.path("build/CMakeCache.txt")),
              AllOf(Not(HasSubstr("imgui")), Not(HasSubstr("gvc"))));
  runCMake({"--build", scratch.path("build"), "--target", "dsp/op-decls.inc"});
  Exit plan = execute(INLINESCOPE_CMAKE,
                      {"--build", scratch.path("build"), "--", "-n"});
  EXPECT_EQ(plan.status, 0) << plan.err;
  EXPECT_THAT(plan.out, AllOf(HasSubstr("dsp-engine"),
                              Not(HasSubstr("inlinescope_session"))));
}

} // namespace
} // namespace inlinescope
