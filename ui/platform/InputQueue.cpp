#include "ui/platform/InputQueue.h"

#include "ui/platform/ImGuiCompat.h"
#include "ui/platform/Keys.h"

namespace inlinescope {

bool InputQueue::release(GLFWwindow *window) {
  offerKey({});
  if (events.empty())
    return false;
  // A frame takes events of one kind, so that a click or a turn of the wheel
  // always lands on what an earlier frame found under the pointer.
  size_t kind = events.front().index();
  while (!events.empty() && events.front().index() == kind) {
    Event event = events.front();
    events.pop_front();
    if (const auto *pointer = std::get_if<Pointer>(&event))
      compat::feedPointer(pointer->position);
    if (const auto *wheel = std::get_if<Wheel>(&event))
      compat::feedWheel(wheel->turn);
    if (const auto *character = std::get_if<Character>(&event))
      ImGui::GetIO().AddInputCharacter(character->code);
    if (const auto *button = std::get_if<Button>(&event)) {
      compat::feedButton(button->button, button->down);
      return true;
    }
    if (const auto *key = std::get_if<Key>(&event)) {
      compat::feedKey(window, key->key, key->scancode, key->down, key->mods);
      if (key->down)
        offerKey(KeyStroke::fromEvent(key->key, key->scancode, key->mods));
      return true;
    }
  }
  return false;
}

} // namespace inlinescope
