// The desktop window, with its OpenGL and ImGui contexts. One at a time.

#pragma once

#include "ui/platform/InputQueue.h"

#include "llvm/Support/Error.h"

#include <atomic>
#include <memory>
#include <optional>

namespace inlinescope {

class Window {
public:
  /// In pixels; a size of 0 is chosen to suit the monitor.
  static llvm::Expected<std::unique_ptr<Window>> create(int width, int height);
  ~Window();

  /// Sleeps until a frame is due or `seconds` are over; returns whether one is.
  bool waitForFrame(double seconds);
  /// Makes a frame due. Safe on any thread.
  void wake();
  /// Whether no frame is due, and none has been asked for.
  bool idle() const;
  bool hasQueuedInput() const { return !input.empty(); }

  void beginFrame();
  /// Finishes building the frame.
  void endFrame();
  /// Draws the frame, unless queued input is about to outdate it.
  void present();

  /// The monitor's scale: 2 on a typical HiDPI screen.
  float contentScale() const;
  /// In pixels; while the window fills the screen, the size that it had before.
  std::pair<int, int> ordinarySize() const;
  int height() const;
  /// Fills the monitor that holds the window's centre.
  void setFullScreen(bool on);
  void setTitle(const std::string &text);
  /// Each reports an event once.
  bool takeCloseRequest();
  std::optional<std::string> takeDroppedFile();

  GLFWwindow *handle() const { return window; }

private:
  explicit Window(GLFWwindow *window);
  static Window &of(GLFWwindow *window);
  void listen();
  bool frameIsDue() const;

  struct Frame {
    int x, y, width, height;
  };
  Frame frame() const;

  GLFWwindow *window;
  /// Set while the window fills the screen.
  std::optional<Frame> ordinaryFrame;
  InputQueue input;
  std::atomic<bool> woken = true;
  /// ImGui needs a few frames to settle sizes and scrolling after a change.
  int settlingFrames = 0;
  bool outdated = false;
  double presentedAt = 0;
  std::string title;
  std::optional<std::string> dropped;
};

} // namespace inlinescope
