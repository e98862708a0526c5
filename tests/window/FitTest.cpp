// Nothing is cut off or overlaps, at any of the usual sizes.

#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

struct Screen {
  const char *name;
  Preferences preferences;
};

class Fit : public WindowTest, public testing::WithParamInterface<Screen> {
protected:
  /// The graph is a canvas that is meant to be cut off at its edges.
  static bool isChecked(const Landmark &landmark) {
    return landmark.region != "graph" &&
           landmark.kind != Landmark::Kind::Code &&
           !landmark.area.within(landmark.clip).empty();
  }

  void expectEverythingFits(const char *view) {
    SCOPED_TRACE(view);
    AWAIT(!session().busy());
    settle();
    std::vector<Landmark> checked;
    std::ranges::copy_if(landmarks(), std::back_inserter(checked), isChecked);
    EXPECT_GT(checked.size(), 50U);
    for (const Landmark &one : checked) {
      // Regions scroll up and down, but nothing may stick out sideways.
      EXPECT_TRUE(one.area.min.x >= one.clip.min.x - 1 &&
                  one.area.max.x <= one.clip.max.x + 1)
          << one.region << ": " << one.name << " is cut off";
      for (const Landmark &other : llvm::ArrayRef(checked.data(), &one))
        if (one.kind == other.kind && one.region == other.region)
          EXPECT_TRUE(one.area.within(other.area).inset(1, 1).empty())
              << one.region << ": " << one.name << " overlaps " << other.name;
    }
  }
};

TEST_P(Fit, WithVeryLongNames) {
  remember(GetParam().preferences);
  std::string text = programs::mixed;
  for (std::string name : {"@main", "@twice", "@safe", "@log"})
    text = programs::replaced(text, name, name + std::string(300, 'W'));
  start(text);
  press("f");
  stepTo("main" + std::string(300, 'W') + "#2");
  areaOf("apply fix");
  expectEverythingFits("a refusal");
  press("F9");
  press("ctrl+5");
  expectEverythingFits("breakpoints and the comparison");
  press("ctrl+1");
  press("ctrl+6");
  click("overview: region-hook");
  expectEverythingFits("the overview and the input");
  press("F1");
  expectEverythingFits("the help sheet");
}

TEST_P(Fit, LlvmsPanesWithVeryLongNames) {
  remember(GetParam().preferences);
  inputPath = scratch.path("advisor.c");
  start(programs::replaced(
      scratch.read(INLINESCOPE_SOURCE_DIR "/assets/lessons/9-advisor.c"), "mix",
      std::string(300, 'W')));
  press("Right");
  areaOf("apply fix");
  expectEverythingFits("a cost");
  choose("Switches", "Compare both inliners");
  areaOf("inliners");
  expectEverythingFits("both inliners");
}

INSTANTIATE_TEST_SUITE_P(
    Screens, Fit,
    testing::Values(Screen{"Dark720", {.width = 1280, .height = 720}},
                    Screen{"Light720",
                           {.lightTheme = true,
                            .sideBySide = true,
                            .width = 1280,
                            .height = 720}},
                    Screen{"Light1080",
                           {.lightTheme = true, .width = 1920, .height = 1080}},
                    Screen{"DarkDouble",
                           {.zoom = 2, .width = 2560, .height = 1440}}),
    [](const auto &info) { return info.param.name; });

} // namespace
} // namespace inlinescope
