#include "ui/platform/ImGuiCompat.h"

#include <GLFW/glfw3.h>

// Distributions differ in where the backends are, and in having FreeType.
#if __has_include(<imgui_impl_glfw.h>)
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#else
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#endif
#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#endif

#include <algorithm>
#include <array>

namespace inlinescope::compat {

void startBackends(GLFWwindow *window) {
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 150");
}

void stopBackends() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
}

void drawFrame() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

#if IMGUI_VERSION_NUM < 18700

void feedKey(GLFWwindow *window, int key, int scancode, bool down, int mods) {
  ImGui_ImplGlfw_KeyCallback(window, key, scancode,
                             down ? GLFW_PRESS : GLFW_RELEASE, mods);
}

void feedButton(int button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
}

void feedPointer(ImVec2 position) { ImGui::GetIO().MousePos = position; }

void feedWheel(ImVec2 turn) {
  ImGui::GetIO().MouseWheelH += turn.x;
  ImGui::GetIO().MouseWheel += turn.y;
}

/// The backend polls the mouse, whose state may be ahead of what was fed.
static void newPlatformFrame() {
  ImGuiIO &io = ImGui::GetIO();
  ImVec2 position = io.MousePos;
  std::array buttons = std::to_array(io.MouseDown);
  ImGui_ImplGlfw_NewFrame();
  io.MousePos = position;
  std::ranges::copy(buttons, io.MouseDown);
}

#else

void feedKey(GLFWwindow *window, int key, int scancode, bool down, int mods) {
  struct Modifier {
    ImGuiKey key;
    int bit, left, right;
  };
  static constexpr Modifier modifiers[] = {
      {ImGuiMod_Ctrl, GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL,
       GLFW_KEY_RIGHT_CONTROL},
      {ImGuiMod_Shift, GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT,
       GLFW_KEY_RIGHT_SHIFT},
      {ImGuiMod_Alt, GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT}};
  ImGuiIO &io = ImGui::GetIO();
  io.ConfigInputTrickleEventQueue = false;
  ImGui_ImplGlfw_KeyCallback(window, key, scancode,
                             down ? GLFW_PRESS : GLFW_RELEASE, mods);
  // The backend polls the modifiers, whose state may be ahead of this event.
  for (Modifier modifier : modifiers)
    io.AddKeyEvent(modifier.key, key == modifier.left || key == modifier.right
                                     ? down
                                     : (mods & modifier.bit) != 0);
}

void feedButton(int button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void feedPointer(ImVec2 position) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}

void feedWheel(ImVec2 turn) {
  ImGui::GetIO().AddMouseWheelEvent(turn.x, turn.y);
}

static void newPlatformFrame() { ImGui_ImplGlfw_NewFrame(); }

#endif

void newFrame() {
  ImGui_ImplOpenGL3_NewFrame();
  newPlatformFrame();
  ImGui::NewFrame();
}

#if IMGUI_VERSION_NUM < 19200

void clearFonts() {
  ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
}

void uploadFonts() {
  if (!ImGui::GetIO().Fonts->TexID) {
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    return;
  }
  // Not all the objects: 1.86 would take the new buffers for as large as the
  // old, and draw nothing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void pushFont(ImFont *font, float) { ImGui::PushFont(font); }

#else

void clearFonts() {
  ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
  atlas.ClearFonts();
#if __has_include(<imgui_freetype.h>)
  atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
  atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
#endif
}

/// The backend uploads glyphs as they are first used.
void uploadFonts() {}

void pushFont(ImFont *font, float size) { ImGui::PushFont(font, size); }

#endif

void beginPaddedChild(const char *id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
  ImGui::BeginChild(id, size, false,
                    flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#endif
}

} // namespace inlinescope::compat
