// Holds GLFW's input events, and releases them at a pace at which ImGui sees
// every click and key, however quickly they came.

#pragma once

#include <imgui.h>

#include <deque>
#include <variant>

struct GLFWwindow;

namespace inlinescope {

class InputQueue {
public:
  struct Key {
    int key;
    int scancode;
    bool down;
    int mods;
  };
  struct Button {
    int button;
    bool down;
  };
  struct Pointer {
    ImVec2 position;
  };
  struct Wheel {
    ImVec2 turn;
  };
  struct Character {
    unsigned code;
  };
  using Event = std::variant<Key, Button, Pointer, Wheel, Character>;

  void push(Event event) { events.push_back(event); }
  bool empty() const { return events.empty(); }

  /// Feeds ImGui the events for one frame, and offers its key stroke. Returns
  /// whether a key or button changed, whose effect the next frame shows.
  bool release(GLFWwindow *window);

private:
  std::deque<Event> events;
};

} // namespace inlinescope
