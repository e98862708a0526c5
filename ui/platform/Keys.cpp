#include "ui/platform/Keys.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

KeyStroke offered;

std::string keyLabel(int key) {
  static constexpr std::pair<int, const char *> names[] = {
      {GLFW_KEY_LEFT, "Left"},       {GLFW_KEY_RIGHT, "Right"},
      {GLFW_KEY_UP, "Up"},           {GLFW_KEY_DOWN, "Down"},
      {GLFW_KEY_HOME, "Home"},       {GLFW_KEY_END, "End"},
      {GLFW_KEY_SPACE, "Space"},     {GLFW_KEY_ENTER, "Enter"},
      {GLFW_KEY_ESCAPE, "Esc"},      {GLFW_KEY_EQUAL, "+"},
      {GLFW_KEY_PAGE_UP, "Page Up"}, {GLFW_KEY_PAGE_DOWN, "Page Down"}};
  for (auto [named, name] : names)
    if (key == named)
      return name;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
    return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  return {static_cast<char>(key)};
}

} // namespace

std::string KeyStroke::label() const {
  if (key == 0)
    return "";
  return std::string(mods & GLFW_MOD_CONTROL ? "Ctrl+" : "") +
         (mods & GLFW_MOD_ALT ? "Alt+" : "") +
         (mods & GLFW_MOD_SHIFT ? "Shift+" : "") + keyLabel(key);
}

KeyStroke KeyStroke::fromEvent(int key, int scancode, int mods) {
  mods &= GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT;
  // GLFW names keys by their place on a US keyboard, and by their ASCII codes.
  bool isDigit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  const char *name = glfwGetKeyName(key, scancode);
  if (name && llvm::isASCII(name[0]) && !isDigit)
    key = static_cast<unsigned char>(llvm::toUpper(name[0]));
  if (key == '+' || key == GLFW_KEY_EQUAL)
    return {GLFW_KEY_EQUAL, mods & ~GLFW_MOD_SHIFT};
  return {key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key, mods};
}

void offerKey(KeyStroke stroke) { offered = stroke; }

bool takeKey(KeyStroke stroke) {
  if (stroke.key == 0 || stroke != offered)
    return false;
  offered = {};
  return true;
}

} // namespace inlinescope
