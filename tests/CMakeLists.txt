find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

# Tests spend their time in the libraries and the engine, and optimising their
# own code would only slow the build.
add_compile_options(-O0)

add_library(inlinescope_test_support INTERFACE)
target_compile_definitions(inlinescope_test_support INTERFACE
  INLINESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  INLINESCOPE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  INLINESCOPE_LLVM_DIR="${LLVM_INSTALL_PREFIX}")
target_link_libraries(inlinescope_test_support INTERFACE GTest::gmock_main)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(commands)
add_subdirectory(fidelity)
add_subdirectory(llvm)
add_subdirectory(own)
add_subdirectory(benchmark)
add_subdirectory(fuzz)
add_subdirectory(browse)
add_subdirectory(export)
add_subdirectory(graph)
add_subdirectory(lessons)
if(INLINESCOPE_WINDOW)
  add_subdirectory(window)
endif()
