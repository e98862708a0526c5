// Opening, editing, reloading and saving, and the habits of a desktop program.

#include "core/browse/Folder.h"
#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"
#include "ui/platform/Keys.h"
#include "ui/widgets/Theme.h"

namespace inlinescope {
namespace {

using testing::HasSubstr;

class Editing : public WindowTest {
protected:
  void SetUp() override {
    WindowTest::SetUp();
    start(programs::mixed);
  }

  /// Types at the start of the input.
  void prepend(const std::string &text) {
    click("Input");
    clickAt(placeOf("editor", "@log(i32)", "func"));
    type(text);
  }

  size_t functions() { return bench().trace().outline().functions.size(); }
};

TEST_F(Editing, AnEditReplaysAndAnErrorIsMarkedAtItsLine) {
  press("f");
  prepend("\nfunc.func private @more(");
  AWAIT(shows("", "Line 2:"));
  EXPECT_EQ(functions(), 4U);
  type(")\n");
  AWAIT(functions() == 5);
  settle();
  EXPECT_FALSE(shows("", "Line 2:"));
  EXPECT_EQ(site(), "main#1");
  EXPECT_FALSE(bench().decision()->inlined());

  press("Escape");
  press("ctrl+s");
  EXPECT_THAT(scratch.read(inputPath), HasSubstr("@more()"));
}

TEST_F(Editing, AChangeOnDiskReloadsAndKeepsSwitchesAndPosition) {
  press("f");
  stepTo("main#3");
  scratch.write(inputPath, "func.func @first() { return }\n" + programs::mixed);
  AWAIT(functions() == 5);
  settle();
  EXPECT_EQ(site(), "main#3");
  EXPECT_EQ(bench().run().settings.sites.size(), 1U);
}

TEST_F(Editing, UnsavedEditsSurviveAReloadAQuitAndAnotherFile) {
  prepend("// mine\n");
  scratch.write(inputPath, programs::fan(1));
  click("Keep my edits");
  press("ctrl+q");
  click("keep editing");
  EXPECT_FALSE(application->hasQuit());

  scratch.write(scratch.path("other.mlir"), programs::fan(5));
  press("ctrl+o");
  type("other.mlir\n");
  EXPECT_THAT(bench().document.input().contents, HasSubstr("// mine"));
  click("save edits");
  AWAIT(functions() == 7);
  EXPECT_EQ(scratch.read(inputPath), "// mine\n" + programs::mixed);
}

TEST_F(Editing, ABadFileIsReportedWithItsLineAndTheSessionStays) {
  scratch.write(scratch.path("bad.mlir"),
                "func.func @f() {\n  return %missing : i32\n}\n");
  press("ctrl+o");
  clickAt(areaOf("file list: bad.mlir").centre(), 1, 2);
  EXPECT_TRUE(shows("refusal", "bad.mlir:2:"));
  EXPECT_TRUE(shows("refusal", "return %missing : i32"));
  press("Right");
  EXPECT_EQ(site(), "main#4");
}

TEST_F(Editing, ASavedSessionOpensWhereItWasLeft) {
  press("f");
  stepTo("main#3");
  press("ctrl+shift+s");
  type(inputPath + "\n");
  press("Return");
  EXPECT_TRUE(shows("file dialog", "my input.mlir"));
  enter("file name", "work.inlinescope");
  restart();
  click("work.inlinescope");
  AWAIT(site() == "main#3");
  EXPECT_TRUE(shows("callbacks", "main#1=keep"));
  EXPECT_EQ(scratch.read(inputPath), programs::mixed);
}

using Desktop = WindowTest;

TEST_F(Desktop, TheStartScreenOpensASample) {
  start();
  std::vector<Sample> samples = listSamples(INLINESCOPE_SOURCE_DIR "/samples");
  ASSERT_FALSE(samples.empty());
  EXPECT_TRUE(shows("samples", samples.front().description));
  click(samples.front().name);
  EXPECT_EQ(session().input()->name, samples.front().path);
}

TEST_F(Desktop, AFirstFileWithAnErrorOpensInTheEditor) {
  start(programs::replaced(programs::mixed, "muli", "mull"));
  AWAIT(shows("", "Line 3:"));
  scratch.write(inputPath, programs::mixed);
  AWAIT(shows("status", "2 inlined"));
}

TEST_F(Desktop, PastedIrOpens) {
  start();
  glfwSetClipboardString(nullptr, programs::mixed.c_str());
  click("paste");
  EXPECT_TRUE(shows("status", "2 inlined"));
}

TEST_F(Desktop, ADroppedFileOpens) {
  scratch.write(inputPath, programs::mixed);
  start();
  // xdotool cannot be the source of a drag, so this stands in for GLFW.
  GLFWwindow *window = application->window().handle();
  const char *path = inputPath.c_str();
  glfwSetDropCallback(window, nullptr)(window, 1, &path);
  AWAIT(shows("status", "2 inlined"));
}

TEST_F(Desktop, RemembersPanesThemeZoomAndRecentFiles) {
  start(programs::mixed);
  ImVec2 handle = areaOf("left split").centre();
  drag(handle, handle + ImVec2(80, 0));
  choose("View", "Light theme");
  press("ctrl+plus", 2);
  press("ctrl+minus");
  restart();
  EXPECT_TRUE(theme.light);
  EXPECT_FLOAT_EQ(theme.scale, 1.1F);
  click("welcome: my input.mlir");
  EXPECT_NEAR(areaOf("left split").centre().x, handle.x + 80, 2);
}

TEST_F(Desktop, TheHelpSheetListsShortcuts) {
  start();
  press("F1");
  EXPECT_TRUE(shows("help", "Ctrl+Shift+Z"));
  press("Escape");
  EXPECT_FALSE(shows("help", "Ctrl+Shift+Z"));
}

TEST(NoDisplay, PointsToExplain) {
  EXPECT_EXIT((unsetenv("DISPLAY"), std::exit(runWindow({}))),
              testing::ExitedWithCode(1), "inlinescope explain");
}

} // namespace
} // namespace inlinescope
