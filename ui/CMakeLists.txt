find_package(PkgConfig REQUIRED)
pkg_check_modules(Gui REQUIRED IMPORTED_TARGET glfw3 freetype2 fontconfig)

set(INLINESCOPE_IMGUI_PREFIX "" CACHE PATH
  "A Dear ImGui with its GLFW and OpenGL3 backends, in place of the system's")
if(INLINESCOPE_IMGUI_PREFIX)
  find_library(imgui imgui PATHS ${INLINESCOPE_IMGUI_PREFIX}/lib
    NO_DEFAULT_PATH NO_CACHE REQUIRED)
else()
  pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET imgui)
  set(imgui PkgConfig::ImGui)
endif()

add_library(inlinescope_ui STATIC
  Application.cpp
  Commands.cpp
  MainView.cpp
  WindowMain.cpp
  Workbench.cpp
  dialogs/CompileDialog.cpp
  dialogs/Exports.cpp
  dialogs/FileActions.cpp
  dialogs/FileDialog.cpp
  dialogs/HelpSheet.cpp
  panels/Banners.cpp
  panels/BreakpointsPanel.cpp
  panels/CallbacksPanel.cpp
  panels/Caption.cpp
  panels/CheckList.cpp
  panels/ComparePanel.cpp
  panels/CostAccount.cpp
  panels/DecisionPanel.cpp
  panels/EditorPanel.cpp
  panels/GraphCamera.cpp
  panels/GraphModel.cpp
  panels/GraphPainter.cpp
  panels/GraphPanel.cpp
  panels/HookTable.cpp
  panels/InlinersTable.cpp
  panels/IrPanel.cpp
  panels/IrView.cpp
  panels/LessonPanel.cpp
  panels/OverviewPanel.cpp
  panels/Remedies.cpp
  panels/SettingControls.cpp
  panels/StartScreen.cpp
  panels/StatusBar.cpp
  panels/StepLook.cpp
  panels/StepsPanel.cpp
  panels/Toolbar.cpp
  platform/FrameClock.cpp
  platform/ImGuiCompat.cpp
  platform/InputQueue.cpp
  platform/Keys.cpp
  platform/Window.cpp
  widgets/CodeText.cpp
  widgets/CodeView.cpp
  widgets/Controls.cpp
  widgets/Fonts.cpp
  widgets/Landmarks.cpp
  widgets/Menus.cpp
  widgets/Panes.cpp
  widgets/Text.cpp
  widgets/Theme.cpp)
# ImGui's backend loads OpenGL itself.
target_compile_definitions(inlinescope_ui PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(inlinescope_ui
  PUBLIC inlinescope_export ${imgui} PkgConfig::Gui ${CMAKE_DL_LIBS})
if(INLINESCOPE_IMGUI_PREFIX)
  target_include_directories(inlinescope_ui
    SYSTEM PUBLIC ${INLINESCOPE_IMGUI_PREFIX}/include)
endif()
