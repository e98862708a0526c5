#include "tests/window/WindowTest.h"

#include "core/trace/Wording.h"
#include "tests/window/VirtualDisplay.h"
#include "ui/platform/FrameClock.h"
#include "ui/platform/Keys.h"
#include "ui/widgets/CodeText.h"

#include "llvm/Support/Program.h"

namespace inlinescope {
namespace {

/// Only a failing test waits this long.
constexpr double patience = 30;

std::string textsInSight() {
  std::string texts;
  for (const Landmark &landmark : landmarks())
    if (landmark.kind != Landmark::Kind::Region && landmark.name.size() > 3)
      texts += phrase("\n  {0}: {1}", landmark.region, landmark.name);
  return texts;
}

} // namespace

void WindowTest::SetUp() {
  ASSERT_TRUE(useVirtualDisplay()) << "Xvfb did not start";
  setenv("XDG_CONFIG_HOME", scratch.path("config").c_str(), 1);
  setenv("XDG_DATA_HOME", scratch.path("").c_str(), 1);
  remember({.width = 1280, .height = 720});
  recordLandmarks(true);
}

void WindowTest::TearDown() { application.reset(); }

void WindowTest::remember(const Preferences &preferences) {
  llvm::cantFail(preferences.save(Preferences::defaultPath()));
}

void WindowTest::launch(const WindowOptions &options) {
  application.reset();
  llvm::Error error = Application::create(options).moveInto(application);
  if (error)
    throw std::runtime_error(llvm::toString(std::move(error)));
  // Without a window manager, the keyboard follows the pointer.
  moveTo({300, 8});
}

void WindowTest::start(const std::string &text, const Settings &settings) {
  if (!text.empty())
    scratch.write(inputPath, text);
  launch({tools, text.empty() ? "" : inputPath, settings,
          INLINESCOPE_SOURCE_DIR "/samples",
          INLINESCOPE_SOURCE_DIR "/assets/lessons"});
}

void WindowTest::restart() {
  press("ctrl+q");
  AWAIT(application->hasQuit());
  llvm::cantFail(application->savePreferences());
  start();
}

bool WindowTest::tick(double seconds) {
  bool drew = llvm::cantFail(application->tick(seconds));
  // Landmarks say what was built, not that it reached the screen.
  auto glError =
      reinterpret_cast<unsigned (*)()>(glfwGetProcAddress("glGetError"));
  if (unsigned error = glError())
    throw std::runtime_error(phrase("OpenGL error {0:x}", error));
  return drew;
}

void WindowTest::await(llvm::function_ref<bool()> condition,
                       llvm::StringRef description) {
  for (double deadline = now() + patience; !condition(); tick(0.01))
    if (now() > deadline)
      throw std::runtime_error(
          phrase("never came true: {0}. The window shows:{1}", description,
                 textsInSight()));
}

void WindowTest::settle() {
  for (int calm = 0; calm < 3; ++calm) {
    application->window().wake();
    tick(1);
    await(
        [&] {
          bool isBusy = application->window().hasQueuedInput() ||
                        session().opening() ||
                        (waitsForRuns && session().replaying()) ||
                        bench().document.opening();
          calm = isBusy ? 0 : calm;
          return !isBusy;
        },
        "the window settles");
  }
}

void WindowTest::xdotool(std::vector<std::string> words) {
  std::vector<llvm::StringRef> arguments = {"xdotool"};
  arguments.insert(arguments.end(), words.begin(), words.end());
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName("xdotool");
  // No frame is drawn meanwhile, so the events all arrive at once.
  if (!program || llvm::sys::ExecuteAndWait(*program, arguments) != 0)
    throw std::runtime_error("xdotool is missing, or failed");
  // The answer to a question comes after every event that the server has sent.
  glfwGetCursorPos(application->window().handle(), nullptr, nullptr);
  settle();
}

void WindowTest::moveTo(ImVec2 position) {
  int left = 0;
  int top = 0;
  glfwGetWindowPos(application->window().handle(), &left, &top);
  xdotool({"mousemove", std::to_string(left + std::lround(position.x)),
           std::to_string(top + std::lround(position.y))});
}

void WindowTest::clickAt(ImVec2 position, int button, int times) {
  if (length(position - ImGui::GetMousePos()) > 1)
    moveTo(position);
  xdotool({"click", "--delay", "1", "--repeat", std::to_string(times),
           std::to_string(button)});
}

void WindowTest::drag(ImVec2 from, ImVec2 to) {
  moveTo(from);
  xdotool({"mousedown", "1"});
  moveTo((from + to) * 0.5F);
  moveTo(to);
  xdotool({"mouseup", "1"});
}

void WindowTest::press(const std::string &keys, int times) {
  // GLFW takes two presses within one millisecond for one.
  std::vector<std::string> words = {"key", "--delay", "6"};
  words.insert(words.end(), times, keys);
  xdotool(words);
}

void WindowTest::type(const std::string &text) {
  AWAIT(ImGui::GetIO().WantTextInput);
  // xdotool types a line feed as a key that no keyboard has.
  for (llvm::StringRef rest = text; !rest.empty();) {
    llvm::StringRef line = rest.split('\n').first;
    if (!line.empty())
      xdotool({"type", "--delay", "6", "--", line.str()});
    rest = rest.drop_front(line.size());
    if (rest.consume_front("\n"))
      press("Return");
  }
}

void WindowTest::enter(llvm::StringRef field, const std::string &text) {
  click(field);
  press("ctrl+a");
  if (text.empty())
    press("BackSpace");
  else
    type(text);
  press("Return");
}

const Landmark *WindowTest::find(llvm::StringRef name) const {
  auto [region, own] = name.contains(": ") ? name.split(": ")
                                           : std::pair(llvm::StringRef(), name);
  for (Landmark::Kind kind : {Landmark::Kind::Control, Landmark::Kind::Region,
                              Landmark::Kind::Text, Landmark::Kind::Code})
    for (const Landmark &landmark : landmarks())
      if (landmark.kind == kind && landmark.name == own &&
          (region.empty() ? landmark.region != "tooltip"
                          : landmark.region == region))
        return &landmark;
  return nullptr;
}

Rect WindowTest::areaOf(llvm::StringRef name) {
  await([&] { return find(name) != nullptr; }, name);
  return find(name)->area;
}

void WindowTest::hover(llvm::StringRef name) {
  // It may move while the pointer is on its way, as answers come in.
  await(
      [&] {
        ImVec2 target = areaOf(name).centre();
        Rect clip = find(name)->clip;
        if (!clip.contains(target))
          clickAt({clip.min.x + 3, clip.centre().y},
                  target.y < clip.min.y ? 4 : 5);
        else
          moveTo(target);
        return areaOf(name).inset(-1, -1).contains(ImGui::GetMousePos()) &&
               clip.contains(target);
      },
      name);
}

void WindowTest::click(llvm::StringRef name, int button) {
  hover(name);
  clickAt(ImGui::GetMousePos(), button);
}

void WindowTest::choose(llvm::StringRef opener, llvm::StringRef item,
                        int button) {
  click(opener, button);
  click("menu: " + item.str());
}

static const Landmark *findPart(llvm::StringRef region, llvm::StringRef part) {
  for (const Landmark &landmark : landmarks())
    if ((landmark.kind == Landmark::Kind::Text ||
         landmark.kind == Landmark::Kind::Code) &&
        landmark.region == region &&
        llvm::StringRef(landmark.name).contains(part))
      return &landmark;
  return nullptr;
}

bool WindowTest::shows(llvm::StringRef region, llvm::StringRef part) const {
  return findPart(region, part) != nullptr;
}

ImVec2 WindowTest::placeOf(llvm::StringRef region, llvm::StringRef context,
                           llvm::StringRef word) {
  await([&] { return shows(region, context); }, context);
  settle();
  const Landmark &line = *findPart(region, context);
  return {line.area.min.x + (line.name.find(word) + 0.3F) * columnWidth(),
          line.area.centre().y};
}

std::string WindowTest::clipboard() const {
  const char *text = glfwGetClipboardString(nullptr);
  return text ? text : "";
}

std::string WindowTest::site() {
  return bench().decision()
             ? bench().trace().sites().name(bench().decision()->site)
             : "";
}

void WindowTest::stepTo(llvm::StringRef name) {
  press("Home");
  await(
      [&] {
        if (site() != name)
          press("Right");
        return site() == name;
      },
      name);
}

} // namespace inlinescope
