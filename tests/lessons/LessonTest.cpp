// Plays the lessons on the real inliner, and reads lessons with mistakes.

#include "core/browse/Folder.h"
#include "core/browse/LessonPlayer.h"
#include "tests/support/RunOf.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <gmock/gmock.h>

#include <set>

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string folder = INLINESCOPE_SOURCE_DIR "/assets/lessons";

class Classroom {
public:
  explicit Classroom(const Lesson &lesson) : player(lesson) {
    session.open(lesson.input, lesson.pages.front().opening.settings);
    settle();
  }

  void settle() {
    do {
      session.waitUntilIdle();
      if (!session.run())
        throw std::runtime_error(session.refusal()->message);
      player.advance(session);
    } while (!player.settled());
  }

  void next() {
    player.next();
    settle();
  }

  Session session{enginePath};
  LessonPlayer player;
};

/// Those that stand alone: not the 2 of `level2`.
std::set<std::string> numbersIn(llvm::StringRef text) {
  std::set<std::string> numbers;
  while (!(text = text.drop_until(llvm::isAlnum)).empty()) {
    llvm::StringRef word = text.take_while(llvm::isAlnum);
    if (llvm::all_of(word, llvm::isDigit))
      numbers.insert(word.str());
    text = text.drop_front(word.size());
  }
  return numbers;
}

class Shipped : public testing::TestWithParam<Sample> {
protected:
  void SetUp() override {
    ASSERT_EQ(toString(Lesson::read(GetParam().path).moveInto(lesson)), "");
  }

  Lesson lesson;
};

TEST_P(Shipped, EveryClaimHoldsInTheRealRun) {
  Classroom room(lesson);
  for (;; room.next()) {
    SCOPED_TRACE(room.player.page().title);
    const Exhibit &exhibit = room.player.exhibit();
    EXPECT_THAT(room.player.discrepancies(), IsEmpty());
    EXPECT_EQ(room.session.run()->settings, exhibit.settings);
    EXPECT_EQ(room.session.cursor(),
              llvm::expectedToOptional(exhibit.step.find(*room.session.run())));
    if (room.player.atEnd())
      break;
  }
}

TEST_P(Shipped, EveryPageAndEveryNumberInItIsChecked) {
  for (const LessonPage &page : lesson.pages) {
    SCOPED_TRACE(page.title);
    std::string said =
        page.choices.empty() ? "" : page.choices[page.rightChoice];
    std::string checked = page.experiment;
    for (const Exhibit &exhibit :
         {page.opening, page.outcome.value_or(Exhibit())}) {
      said += " " + llvm::join(exhibit.paragraphs, " ");
      for (const Claim &claim : exhibit.claims)
        checked += " " + claim.text();
    }
    EXPECT_THAT(page.outcome.value_or(page.opening).claims, Not(IsEmpty()));
    EXPECT_THAT(numbersIn(said), testing::IsSubsetOf(numbersIn(checked)));
  }
}

TEST_P(Shipped, AsksForAPredictionAndFlipsASwitch) {
  EXPECT_TRUE(llvm::any_of(
      lesson.pages, [](const auto &page) { return !page.question.empty(); }));
  EXPECT_TRUE(llvm::any_of(
      lesson.pages, [](const auto &page) { return !page.experiment.empty(); }));
}

INSTANTIATE_TEST_SUITE_P(All, Shipped, testing::ValuesIn(listLessons(folder)),
                         [](const auto &info) {
                           std::string name =
                               llvm::sys::path::stem(info.param.path).str();
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

llvm::Expected<Lesson> lessonWith(const std::string &pages) {
  return Lesson::parse(folder + "/own.lesson",
                       "title: Own\ninput: 3-legality.mlir\n" + pages);
}

TEST(Player, TellsOfEachClaimThatIsFalse) {
  Classroom room(llvm::cantFail(lessonWith(R"(== Wrong
go: main#2
check: reason is inlined
check: reason of main#1 is inlined
check: reason of main#9 is inlined
check: ir lacks omp.barrier
== Refused
with: --default-pipeline no-such-pass
)")));
  EXPECT_THAT(room.player.discrepancies(),
              ElementsAre(HasSubstr("but it is 'op-hook'"),
                          HasSubstr("no step 'main#9'"),
                          HasSubstr("ir lacks omp.barrier")));
  room.next();
  EXPECT_THAT(room.player.discrepancies(),
              ElementsAre(HasSubstr("no-such-pass")));
}

TEST(Player, FollowsASwitchThatTheLearnerFlipsAndGoesBack) {
  Classroom room(llvm::cantFail(
      lessonWith("== Flip\ngo: main#3\ntry: --hook acc=allow\ngo: main#1\n")));
  StepIndex opening = room.session.cursor();
  room.session.apply({.multiBlock = true});
  room.settle();
  EXPECT_TRUE(room.player.holdsBack());
  room.session.apply(room.player.page().outcome->settings);
  room.settle();
  EXPECT_TRUE(room.player.atEnd());
  EXPECT_LT(room.session.cursor(), opening);

  room.player.previous();
  room.settle();
  EXPECT_EQ(room.session.settings(), Settings());
  EXPECT_EQ(room.session.cursor(), opening);
}

TEST(Reader, JoinsLinesIntoParagraphsAndTakesCrlf) {
  Lesson lesson = llvm::cantFail(
      lessonWith("== Page\r\n// Unseen.\r\nOne\r\nstd::line,\r\nso: "
                 "wrapped.\r\n\r\nNote: two.\r\n"));
  EXPECT_THAT(lesson.pages.front().opening.paragraphs,
              ElementsAre("One std::line, so: wrapped.", "Note: two."));
  EXPECT_EQ(lesson.input, folder + "/3-legality.mlir");
}

TEST(Reader, NamesTheLineAndTheMistake) {
  const std::pair<const char *, const char *> mistakes[] = {
      {"", "a page that starts with"},
      {"stray\n", ":3: before the first page"},
      {"== A\ngoto: end\n", ":4: 'goto:' is not one of"},
      {"== A\ngo: somewhere\n", ":4: 'somewhere' names no step"},
      {"== A\nshow: all\n", ":4: 'all' is not one of"},
      {"== A\nwith: --fast\n", ":4: '--fast' is not a setting"},
      {"== A\ncheck: ops\n", ":4: a check reads"},
      {"== A\ncheck: mood is good\n", ":4: 'mood' is not one of"},
      {"== A\ncheck: ops of main#1 is 3\n", ":4: 'ops' is of the whole run"},
      {"== A\ntry:\ntry:\n", ":5: 'try:' cannot follow"},
      {"== A\nask: Why?\nBecause.\n", ":5: after 'ask:' come choices"},
      {"== A\nask: Why?\n- No\ntry:\n", "needs one right choice"},
      {"== A\nask: Why?\n+ So\n== B\n", "a 'try:' that shows the answer"}};
  for (auto [pages, message] : mistakes)
    EXPECT_THAT(toString(lessonWith(pages).takeError()), HasSubstr(message));
}

} // namespace
} // namespace inlinescope
