add_executable(inlinescope-engine EngineMain.cpp)
target_link_libraries(inlinescope-engine PRIVATE
  InlineScope::Engine $<TARGET_NAME_IF_EXISTS:inlinescope_fir>)
if(TARGET MLIRTestDialect)
  target_link_libraries(inlinescope-engine PRIVATE MLIRTestDialect)
  target_compile_definitions(inlinescope-engine PRIVATE INLINESCOPE_TEST_DIALECT)
endif()

find_package(CLI11 REQUIRED)
add_executable(inlinescope
  Command.cpp
  Console.cpp
  DiffCommand.cpp
  ExplainCommand.cpp
  ExplainJson.cpp
  ExplainText.cpp
  ExportCommands.cpp
  FailureReport.cpp
  FixCommand.cpp
  ImpactCommand.cpp
  Installation.cpp
  Main.cpp
  RecordCommand.cpp
  ReduceCommand.cpp
  RunCommand.cpp
  SideBySideReport.cpp)
target_link_libraries(inlinescope PRIVATE inlinescope_export CLI11::CLI11)
# LLVM Support names libraries, such as Z3, that we never call.
target_link_options(inlinescope PRIVATE LINKER:--as-needed)
if(INLINESCOPE_WINDOW)
  target_link_libraries(inlinescope PRIVATE inlinescope_ui)
else()
  target_sources(inlinescope PRIVATE NoWindow.cpp)
endif()
set_source_files_properties(Main.cpp PROPERTIES
  COMPILE_DEFINITIONS INLINESCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(inlinescope inlinescope-engine)

# The build tree is laid out like a prefix, so one relative path serves both.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/inlinescope)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples
  ${PROJECT_BINARY_DIR}/share/inlinescope/samples SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/lessons
  ${PROJECT_BINARY_DIR}/share/inlinescope/lessons SYMBOLIC)
