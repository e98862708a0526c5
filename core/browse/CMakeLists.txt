find_package(Threads REQUIRED)

add_library(inlinescope_browse STATIC
  Claim.cpp
  Digest.cpp
  Digester.cpp
  DisplayName.cpp
  EditedInput.cpp
  FileWatcher.cpp
  Folder.cpp
  FunctionNames.cpp
  HookTally.cpp
  IrDiff.cpp
  IrNames.cpp
  IrTokens.cpp
  Language.cpp
  Lesson.cpp
  LessonPlayer.cpp
  LineAlignment.cpp
  Overview.cpp
  Page.cpp
  PageSource.cpp
  Places.cpp
  Preferences.cpp
  SourceFiles.cpp
  StepName.cpp
  StepSearch.cpp
  Stepping.cpp
  TextLines.cpp
  Timeline.cpp)
target_link_libraries(inlinescope_browse
  PUBLIC inlinescope_graph inlinescope_session Threads::Threads)

# dtl 1.20 has a member that cannot compile. Nothing calls it, but Clang checks
# it all the same unless it parses templates only once they are used.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  set_source_files_properties(LineAlignment.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
