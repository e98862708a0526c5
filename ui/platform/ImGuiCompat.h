// All that differs between Dear ImGui 1.86 and 1.89 to 1.92.

#pragma once

#include <imgui.h>

struct GLFWwindow;

namespace inlinescope::compat {

/// Connects ImGui to GLFW and OpenGL, but leaves the callbacks to the caller.
void startBackends(GLFWwindow *window);
void stopBackends();
void drawFrame();

// Input, in GLFW's terms. ImGui 1.86 has no queue, so give it at most one
// change of a key or button in a frame.

void feedKey(GLFWwindow *window, int key, int scancode, bool down, int mods);
void feedButton(int button, bool down);
void feedPointer(ImVec2 position);
void feedWheel(ImVec2 turn);

/// Starts a frame with the input fed so far.
void newFrame();

/// Call before and after filling the font atlas, between frames.
void clearFonts();
void uploadFonts();
void pushFont(ImFont *font, float size);

/// `BeginChild` without a border, and with the style's window padding.
void beginPaddedChild(const char *id, ImVec2 size, ImGuiWindowFlags flags);

} // namespace inlinescope::compat
