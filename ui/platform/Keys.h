// Key strokes, as shortcuts see them.

#pragma once

#include <GLFW/glfw3.h>

#include <string>

namespace inlinescope {

struct KeyStroke {
  /// A GLFW key; for a printing key, the one that the user's layout shows.
  int key = 0;
  /// GLFW's bits for Shift, Ctrl and Alt.
  int mods = 0;

  /// As in "Ctrl+Shift+Z"; empty for no key.
  std::string label() const;
  bool operator==(const KeyStroke &) const = default;

  static KeyStroke fromEvent(int key, int scancode, int mods);
};

constexpr KeyStroke ctrl(int key) { return {key, GLFW_MOD_CONTROL}; }
constexpr KeyStroke shift(int key) { return {key, GLFW_MOD_SHIFT}; }
constexpr KeyStroke alt(int key) { return {key, GLFW_MOD_ALT}; }
constexpr KeyStroke ctrlShift(int key) {
  return {key, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT};
}

/// A frame has at most one stroke, and the first to take it gets it.
void offerKey(KeyStroke stroke);
bool takeKey(KeyStroke stroke);

} // namespace inlinescope
