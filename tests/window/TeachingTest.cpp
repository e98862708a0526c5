// Lessons, presentation mode and exports.

#include "core/browse/Folder.h"
#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"
#include "ui/widgets/Theme.h"

namespace inlinescope {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Teaching : public WindowTest {
protected:
  void awaitPage() {
    AWAIT(bench().lesson && bench().lesson->settled());
    settle();
  }

  void turnPage(int times = 1) {
    press("Next", times);
    awaitPage();
  }
};

TEST_F(Teaching, ALessonFramesAPaneAsksAndFollowsTheLearnersSwitch) {
  start();
  click("Legality belongs to dialects");
  awaitPage();
  EXPECT_EQ(site(), "main#1");
  EXPECT_TRUE(areaOf("spotlight").contains(areaOf("decision").centre()));

  click("lesson next");
  EXPECT_FALSE(shows("steps", "op-hook") || shows("status", "kept"));
  click("choice 3");
  click("lesson next");
  EXPECT_TRUE(shows("lesson", "As you predicted"));
  EXPECT_EQ(site(), "main#2");

  turnPage();
  click("choice 2");
  choose("acc region hook", "allow");
  awaitPage();
  EXPECT_TRUE(shows("lesson", "Not as you predicted"));
  EXPECT_TRUE(bench().decision()->inlined());

  click("Leave the lesson");
  EXPECT_FALSE(find("lesson"));
  EXPECT_EQ(site(), "main#3");
}

TEST_F(Teaching, EveryPageOfEveryLessonFitsASmallScreen) {
  start();
  for (const Sample &lesson :
       listLessons(INLINESCOPE_SOURCE_DIR "/assets/lessons")) {
    click("lessons: " + lesson.name);
    for (awaitPage();; turnPage()) {
      SCOPED_TRACE(lesson.name + ": " + bench().lesson->page().title);
      EXPECT_THAT(bench().lesson->discrepancies(), IsEmpty());
      for (const Landmark &landmark : landmarks())
        if (landmark.region == "lesson")
          ASSERT_LE(landmark.area.max.y, landmark.clip.max.y) << landmark.name;
      if (bench().lesson->atEnd())
        break;
    }
    click("lesson next");
  }
}

TEST_F(Teaching, ATeachersOwnLessonIsListedAndAMistakeInOneIsNamed) {
  std::string folder = scratch.path("inlinescope/lessons");
  ASSERT_FALSE(llvm::sys::fs::create_directories(folder));
  scratch.write(folder + "/own.mlir", programs::mixed);
  scratch.write(folder + "/a.lesson",
                "title: Mine\ninput: own.mlir\n"
                "== Here\ngo: main#3\ncheck: kept is 9\n");
  scratch.write(folder + "/b.lesson", "== Here\ngo: nowhere\n");
  start();
  click("lessons: b.lesson");
  EXPECT_TRUE(shows("error", "b.lesson:2:"));
  click("lessons: Mine");
  awaitPage();
  EXPECT_EQ(site(), "main#3");
  EXPECT_TRUE(shows("lesson", "expects that kept is 9, but it is '3'"));
}

TEST_F(Teaching, OneKeyPresentsAndAClickerSteps) {
  start(programs::mixed);
  StepIndex first = bench().cursor();
  press("F11");
  AWAIT(ImGui::GetIO().DisplaySize.x > 1280 && shows("caption", "Inlined"));
  EXPECT_GT(theme.scale, 2);
  EXPECT_TRUE(find("node main"));
  EXPECT_FALSE(find("callbacks"));
  press("Next", 2);
  press("Prior");
  EXPECT_EQ(bench().cursor(), first + 1);
  press("Escape");
  AWAIT(ImGui::GetIO().DisplaySize.x == 1280 && find("callbacks"));
  EXPECT_EQ(theme.scale, 1);
}

class Exporting : public WindowTest {
protected:
  std::string exported(const char *item, const std::string &name) {
    choose("File", item);
    enter("file name", name);
    AWAIT(shows("status", "Exported " + scratch.path(name)));
    return scratch.read(scratch.path(name));
  }
};

TEST_F(Exporting, WritesTheGraphAndTheIrAtTheCursorAndAReport) {
  start(programs::mixed);
  EXPECT_THAT(exported("Export the graph…", "g.svg"),
              HasSubstr(phrase("After step {0}", bench().cursor())));
  EXPECT_EQ(llvm::StringRef(exported("Export the IR at this step…", "m.mlir"))
                .count("call @twice"),
            2U);
  EXPECT_THAT(exported("Export a report…", "r.html"), HasSubstr("region-hook"));

  choose("File", "Export the graph…");
  enter("file name", "g.pdf");
  EXPECT_TRUE(shows("file dialog", ".svg, .png or .dot"));
}

} // namespace
} // namespace inlinescope
