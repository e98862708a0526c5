// Runs the real window in the test's process, and works it as a user would:
// through the X server, with xdotool.

#pragma once

#include "tests/support/Scratch.h"
#include "ui/Application.h"
#include "ui/widgets/Landmarks.h"

#include <gmock/gmock.h>

namespace inlinescope {

/// Draws frames until the condition holds; ends the test if it never does.
#define AWAIT(condition)                                                       \
  await([&] { return static_cast<bool>(condition); }, #condition)

class WindowTest : public testing::Test {
protected:
  void SetUp() override;
  void TearDown() override;

  /// Starts at the start screen, or on a file with this text once it has run.
  void start(const std::string &text = "", const Settings &settings = {});
  /// Quits and starts again, with what the window has remembered.
  void restart();
  /// Call before `start`.
  void remember(const Preferences &preferences);

  // Input. A name is a control's id or a text, as in "region: name" where it
  // must be in a certain region. Each scrolls to it if need be.

  void click(llvm::StringRef name, int button = 1);
  void hover(llvm::StringRef name);
  /// Opens a menu by a click, and chooses an item of it.
  void choose(llvm::StringRef opener, llvm::StringRef item, int button = 1);
  void clickAt(ImVec2 position, int button = 1, int times = 1);
  void drag(ImVec2 from, ImVec2 to);
  /// In xdotool's spelling: "ctrl+z".
  void press(const std::string &keys, int times = 1);
  /// Types into the field that has, or is about to get, the keyboard.
  void type(const std::string &text);
  /// Replaces a field's text and presses Enter.
  void enter(llvm::StringRef field, const std::string &text);

  // What the window shows.

  Rect areaOf(llvm::StringRef name);
  /// Where `word` is drawn in a region of code, on the first line with
  /// `context`.
  ImVec2 placeOf(llvm::StringRef region, llvm::StringRef context,
                 llvm::StringRef word);
  /// Whether a text or line of code in sight in the region holds `part`.
  bool shows(llvm::StringRef region, llvm::StringRef part) const;
  const Landmark *find(llvm::StringRef name) const;
  std::string clipboard() const;

  void await(llvm::function_ref<bool()> condition, llvm::StringRef description);
  /// Waits for the engine and the queued input, and lets the layout catch up.
  void settle();
  bool tick(double seconds);

  Workbench &bench() { return application->workbench(); }
  Session &session() { return bench().session; }
  /// The site of the decision at the cursor, or "".
  std::string site();
  /// Presses keys until the cursor is on the site's first decision.
  void stepTo(llvm::StringRef name);

  /// Whether input is followed by a wait for the end of the run.
  bool waitsForRuns = true;
  Tools tools = INLINESCOPE_BIN_DIR "/inlinescope-engine";
  Scratch scratch;
  std::string inputPath = scratch.path("my input.mlir");
  std::unique_ptr<Application> application;

private:
  void launch(const WindowOptions &options);
  void xdotool(std::vector<std::string> words);
  void moveTo(ImVec2 position);
};

} // namespace inlinescope
