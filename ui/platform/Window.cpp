#include "ui/platform/Window.h"

#include "core/trace/Wording.h"
#include "ui/platform/FrameClock.h"
#include "ui/platform/ImGuiCompat.h"

#include <GLFW/glfw3.h>

#include <cmath>
#include <span>

namespace inlinescope {
namespace {

constexpr int framesToSettle = 3;
constexpr int leastWidth = 960;
constexpr int leastHeight = 560;
/// While input keeps coming, a frame is still shown this often.
constexpr double longestUnpresented = 0.05;
/// Bounds the rate where the driver does not wait for the display.
constexpr double shortestFrame = 1.0 / 120;

llvm::Error glfwFailure() {
  const char *description = nullptr;
  glfwGetError(&description);
  llvm::Error error = userError(
      "cannot open a window ({0}). `inlinescope explain FILE` prints every "
      "decision without a display",
      description ? description : "no reason given");
  glfwTerminate();
  return error;
}

void fitToMonitor(int &width, int &height) {
  int screenWidth = 1920;
  int screenHeight = 1080;
  if (GLFWmonitor *monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screenWidth,
                           &screenHeight);
  auto fit = [](int wanted, int least, int screen) {
    return std::max(least,
                    wanted > 0 ? std::min(wanted, screen) : screen * 9 / 10);
  };
  width = fit(width, leastWidth, screenWidth);
  height = fit(height, leastHeight, screenHeight);
}

} // namespace

llvm::Expected<std::unique_ptr<Window>> Window::create(int width, int height) {
  if (!glfwInit())
    return glfwFailure();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  // A presentation stays up while its speaker looks at notes on another screen.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "inlinescope");
  fitToMonitor(width, height);
  GLFWwindow *handle =
      glfwCreateWindow(width, height, "InlineScope", nullptr, nullptr);
  if (!handle)
    return glfwFailure();
  return std::unique_ptr<Window>(new Window(handle));
}

Window::Window(GLFWwindow *window) : window(window) {
  glfwSetWindowSizeLimits(window, leastWidth, leastHeight, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  ImGuiIO &io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // Both would need frames while nothing happens. The desktop repeats keys.
  io.ConfigInputTextCursorBlink = false;
  io.KeyRepeatDelay = FLT_MAX;
  compat::startBackends(window);
  listen();
}

Window::~Window() {
  compat::stopBackends();
  ImGui::DestroyContext();
  glfwTerminate();
}

Window &Window::of(GLFWwindow *window) {
  return *static_cast<Window *>(glfwGetWindowUserPointer(window));
}

void Window::listen() {
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(
      window, [](GLFWwindow *w, int key, int scancode, int action, int mods) {
        if (action != GLFW_PRESS)
          of(w).input.push(InputQueue::Key{key, scancode, false, mods});
        if (action != GLFW_RELEASE)
          of(w).input.push(InputQueue::Key{key, scancode, true, mods});
      });
  glfwSetMouseButtonCallback(
      window, [](GLFWwindow *w, int button, int action, int) {
        if (button < ImGuiMouseButton_COUNT)
          of(w).input.push(InputQueue::Button{button, action == GLFW_PRESS});
      });
  glfwSetCursorPosCallback(window, [](GLFWwindow *w, double x, double y) {
    of(w).input.push(InputQueue::Pointer{ImVec2(x, y)});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow *w, int entered) {
    if (!entered && !ImGui::IsAnyMouseDown())
      of(w).input.push(InputQueue::Pointer{{-FLT_MAX, -FLT_MAX}});
  });
  glfwSetScrollCallback(window, [](GLFWwindow *w, double x, double y) {
    of(w).input.push(InputQueue::Wheel{ImVec2(x, y)});
  });
  glfwSetCharCallback(window, [](GLFWwindow *w, unsigned code) {
    of(w).input.push(InputQueue::Character{code});
  });
  glfwSetDropCallback(window, [](GLFWwindow *w, int count, const char **paths) {
    if (count > 0)
      of(w).dropped = paths[0];
    of(w).wake();
  });
  auto wakeUp = [](GLFWwindow *w, auto...) { of(w).wake(); };
  glfwSetWindowRefreshCallback(window, wakeUp);
  glfwSetWindowCloseCallback(window, wakeUp);
  glfwSetFramebufferSizeCallback(window, wakeUp);
  glfwSetWindowContentScaleCallback(window, wakeUp);
}

bool Window::frameIsDue() const {
  if (!input.empty() || outdated)
    return true;
  return (woken || settlingFrames > 0 || nextFrameTime() <= now()) &&
         now() >= presentedAt + shortestFrame;
}

bool Window::idle() const {
  return input.empty() && !outdated && !woken && settlingFrames == 0 &&
         std::isinf(nextFrameTime());
}

bool Window::waitForFrame(double seconds) {
  double wanted = woken || settlingFrames > 0 ? 0 : nextFrameTime();
  double wait =
      std::min(seconds, std::max(wanted, presentedAt + shortestFrame) - now());
  if (frameIsDue() || wait <= 0)
    glfwPollEvents();
  else if (std::isinf(wait))
    glfwWaitEvents();
  else
    glfwWaitEventsTimeout(wait);
  return frameIsDue();
}

void Window::wake() {
  if (!woken.exchange(true))
    glfwPostEmptyEvent();
}

void Window::beginFrame() {
  bool hasCause =
      woken.exchange(false) || !input.empty() || nextFrameTime() <= now();
  settlingFrames = hasCause ? framesToSettle : std::max(settlingFrames - 1, 0);
  forgetFrameRequests();
  outdated = input.release(window);
  compat::newFrame();
}

void Window::endFrame() { ImGui::Render(); }

void Window::present() {
  if ((outdated || !input.empty()) && now() < presentedAt + longestUnpresented)
    return;
  compat::drawFrame();
  glfwSwapBuffers(window);
  presentedAt = now();
}

float Window::contentScale() const {
  float scale = 1;
  glfwGetWindowContentScale(window, &scale, nullptr);
  return scale;
}

Window::Frame Window::frame() const {
  Frame own{};
  glfwGetWindowPos(window, &own.x, &own.y);
  glfwGetWindowSize(window, &own.width, &own.height);
  return own;
}

std::pair<int, int> Window::ordinarySize() const {
  Frame ordinary = ordinaryFrame.value_or(frame());
  return {ordinary.width, ordinary.height};
}

int Window::height() const { return frame().height; }

void Window::setFullScreen(bool on) {
  if (on == ordinaryFrame.has_value())
    return;
  wake();
  if (!on) {
    auto [x, y, width, height] = *std::exchange(ordinaryFrame, std::nullopt);
    return glfwSetWindowMonitor(window, nullptr, x, y, width, height, 0);
  }
  ordinaryFrame = frame();
  int count = 0;
  GLFWmonitor **monitors = glfwGetMonitors(&count);
  GLFWmonitor *chosen = glfwGetPrimaryMonitor();
  for (GLFWmonitor *monitor : std::span(monitors, count)) {
    Frame screen{};
    glfwGetMonitorWorkarea(monitor, &screen.x, &screen.y, &screen.width,
                           &screen.height);
    int x = ordinaryFrame->x + ordinaryFrame->width / 2 - screen.x;
    int y = ordinaryFrame->y + ordinaryFrame->height / 2 - screen.y;
    if (x >= 0 && x < screen.width && y >= 0 && y < screen.height)
      chosen = monitor;
  }
  if (const GLFWvidmode *mode = chosen ? glfwGetVideoMode(chosen) : nullptr)
    glfwSetWindowMonitor(window, chosen, 0, 0, mode->width, mode->height,
                         mode->refreshRate);
}

void Window::setTitle(const std::string &text) {
  if (std::exchange(title, text) != text)
    glfwSetWindowTitle(window, text.c_str());
}

bool Window::takeCloseRequest() {
  bool requested = glfwWindowShouldClose(window);
  glfwSetWindowShouldClose(window, GLFW_FALSE);
  return requested;
}

std::optional<std::string> Window::takeDroppedFile() {
  return std::exchange(dropped, std::nullopt);
}

} // namespace inlinescope
