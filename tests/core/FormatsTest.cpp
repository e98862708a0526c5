// What is written and read back: saved sessions, settings and messages.

#include "core/session/SavedSession.h"
#include "core/trace/Wire.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char *firstVersion =
    INLINESCOPE_SOURCE_DIR "/tests/inputs/version-1.inlinescope";

std::string replaced(std::string text, llvm::StringRef old,
                     llvm::StringRef with) {
  return text.replace(text.find(old), old.size(), with);
}

template <typename T>
std::string errorOf(llvm::Expected<T> result) {
  return result ? "no error" : toString(result.takeError());
}

void expectTheSavedState(Session &session) {
  ASSERT_TRUE(session.run()) << session.refusal()->message;
  EXPECT_EQ(session.input()->contents,
            inputNamed("call-inside-acc-region").contents);
  EXPECT_THAT(toArguments(session.settings()),
              ElementsAre("--site", "update#1=keep"));
  EXPECT_EQ(session.cursor(), stepOf(*session.run(), "update#2"));
  ASSERT_EQ(session.namedRuns().size(), 2U);
  EXPECT_EQ(session.namedRuns()[1].name, "granted");
  EXPECT_TRUE(decisionOn(*session.namedRuns()[1].run, "update#2").inlined());
  EXPECT_EQ(session.baseline(), 1U);
  EXPECT_THAT(session.breakpoints(),
              ElementsAre(Breakpoint{Breakpoint::Kind::Dialect, "acc", false}));
  EXPECT_THAT(session.notices(), IsEmpty());
}

TEST(SavedSessions, HoldTheInputRunsBreakpointsAndPosition) {
  Scratch scratch;
  Scratch::write(scratch.path("in.mlir"),
                 inputNamed("call-inside-acc-region").contents);
  Session session(enginePath);
  session.open(scratch.path("in.mlir"), settingsOf({"--hook=acc=allow"}));
  session.waitUntilIdle();
  session.keepRun("granted");
  session.setBaseline(1);
  session.apply(settingsOf({"--site=update#1=keep"}));
  session.waitUntilIdle();
  session.seek(stepOf(*session.run(), "update#2"));
  session.breakpoints().push_back({Breakpoint::Kind::Dialect, "acc", false});
  EXPECT_THAT(toString(session.save(scratch.path("in.mlir"))),
              HasSubstr("is the input"));
  ASSERT_EQ(toString(session.save(scratch.path("saved.inlinescope"))), "");
  ASSERT_EQ(std::remove(scratch.path("in.mlir").c_str()), 0);

  Session reopened(enginePath);
  reopened.open(scratch.path("saved.inlinescope"));
  reopened.waitUntilIdle();
  expectTheSavedState(reopened);
}

/// Users have such files, so this one never changes.
TEST(SavedSessions, OfTheFirstVersionStillOpen) {
  Session session(enginePath);
  session.open(firstVersion);
  session.waitUntilIdle();
  expectTheSavedState(session);
}

TEST(SavedSessions, SayWhereTheReplayDiffers) {
  Session session(enginePath);
  session.open(Input{"edited", replaced(Scratch::read(firstVersion),
                                        "acc=allow", "acc=refuse")});
  session.waitUntilIdle();
  EXPECT_THAT(session.notices(),
              ElementsAre(HasSubstr("replay of the run granted differs")));
}

TEST(SavedSessions, KeepBytesThatAreNotText) {
  SavedSession saved{{"caf\xE9.mlirbc", std::string("ML\xEFR\0\xFF", 6)}};
  saved.shown.settings.set(SiteRule{"caf\xE9#1"});
  SavedSession read =
      llvm::cantFail(SavedSession::read({"saved", saved.serialize()}));
  EXPECT_EQ(read.input.name, saved.input.name);
  EXPECT_EQ(read.input.contents, saved.input.contents);
  EXPECT_TRUE(read.shown.settings == saved.shown.settings);
}

TEST(SavedSessions, AreOnlyData) {
  SavedSession saved;
  saved.shown.settings.prePipeline = "snapshot-op-locations{filename=out}";
  saved.shown.settings.replayRemarks = "/somebody/else/notes.txt";
  SavedSession read =
      llvm::cantFail(SavedSession::read({"saved", saved.serialize()}));
  EXPECT_THAT(toArguments(read.shown.settings), IsEmpty());
  EXPECT_THAT(read.notices, ElementsAre(HasSubstr("--pre-pipeline"),
                                        HasSubstr("--replay-remarks")));

  EXPECT_THAT(
      errorOf(SavedSession::read({"saved", replaced(Scratch::read(firstVersion),
                                                    "--site", "--engine")})),
      HasSubstr("expected settings"));
}

TEST(SavedSessions, ThatAreCutShortOrNewerAreRefused) {
  std::string whole = Scratch::read(firstVersion);
  for (size_t size = whole.find("format"); size < whole.size() - 1; ++size)
    ASSERT_THAT(errorOf(SavedSession::read({"cut", whole.substr(0, size)})),
                HasSubstr("cut is not a whole InlineScope session"));
  EXPECT_THAT(
      errorOf(SavedSession::read(
          {"new", replaced(whole, "\"version\": 1", "\"version\": 99")})),
      HasSubstr("open it with a newer release"));
  EXPECT_THAT(errorOf(SavedSession::read({"other", R"({"name": "x"})"})),
              HasSubstr("neither MLIR nor an InlineScope session"));
}

TEST(BadInput, LeavesTheOpenSessionAsItIs) {
  Session session(enginePath);
  session.open(inputNamed("dead-caller"));
  session.waitUntilIdle();
  RunRef run = session.run();
  session.open(Input{"typo.mlir", "func.func @f() {\n  retrun\n}\n"});
  session.waitUntilIdle();
  ASSERT_TRUE(session.refusal());
  EXPECT_EQ(session.refusal()->location.str(), "typo.mlir:2:3");
  EXPECT_THAT(session.refusal()->rendered, HasSubstr("\n  retrun\n"));
  EXPECT_EQ(session.run(), run);
  EXPECT_TRUE(await(session, [&] { return session.view(); }));
}

TEST(Settings, RefuseBadValuesByTheirFlag) {
  for (const char *word :
       {"--inlining-threshold=-1", "--inlining-threshold=4294967296",
        "--max-iterations=1.5", "--timeout=0", "--site=main=keep",
        "--site=main#0=keep", "--site=main#1=yes", "--hook=acc",
        "--hook=acc:body=allow", "--multi-block=1", "--max-ops"})
    EXPECT_THAT(
        errorOf(parseArguments({word})),
        testing::StartsWith(llvm::StringRef(word).split('=').first.str()));
}

TEST(Messages, SurviveAnyCutOfTheStream) {
  StepRecord record{{StepKind::Decision, 3, 1, 7, 9, -2}, Decision{.site = 4}};
  record.decision->fault.op = Name("acc.serial");
  std::string bytes;
  encode(Reply{5, record}, bytes);

  FrameBuffer frames;
  for (char byte : bytes) {
    ASSERT_FALSE(frames.next());
    frames.append({&byte, 1});
  }
  llvm::StringRef frame = frames.next().value();
  Reply reply = llvm::cantFail(decodeReply(frame));
  EXPECT_TRUE(std::get<StepRecord>(reply.body).step == record.step);
  EXPECT_TRUE(std::get<StepRecord>(reply.body).decision == record.decision);
  for (size_t size = 0; size < frame.size(); ++size)
    EXPECT_THAT(errorOf(decodeReply(frame.take_front(size))),
                HasSubstr("malformed"));

  // It names a function and a site that no outline has.
  EXPECT_THAT(toString(Trace().append(std::move(record))),
              HasSubstr("inconsistent"));
}

} // namespace
} // namespace inlinescope
