add_library(inlinescope_test_kit STATIC
  ModuleGenerator.cpp
  Processes.cpp
  Runs.cpp
  SliceCheck.cpp
  Tools.cpp)
target_link_libraries(inlinescope_test_kit
  PUBLIC inlinescope_session inlinescope_test_support)
target_compile_definitions(inlinescope_test_kit
  PUBLIC INLINESCOPE_SANITIZED=$<BOOL:${INLINESCOPE_SANITIZE}>)
add_dependencies(inlinescope_test_kit inlinescope-engine)
