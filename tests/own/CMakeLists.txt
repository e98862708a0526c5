set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_subdirectory(${PROJECT_SOURCE_DIR}/samples/own-dialect own-dialect)

# Whatever links our libraries needs any sanitizers that they were built with.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)

add_library(bare-plugin MODULE BarePlugin.cpp)
set_target_properties(bare-plugin PROPERTIES PREFIX "")
target_link_libraries(bare-plugin PRIVATE InlineScope::Callbacks)

add_executable(inlinescope_own_tests DialectTest.cpp SourceTest.cpp)
target_link_libraries(inlinescope_own_tests PRIVATE
  inlinescope_browse inlinescope_test_kit)
target_compile_definitions(inlinescope_own_tests PRIVATE
  INLINESCOPE_BUILD_DIR="${PROJECT_BINARY_DIR}"
  INLINESCOPE_CMAKE="${CMAKE_COMMAND}"
  INLINESCOPE_CXX="${CMAKE_CXX_COMPILER}"
  INLINESCOPE_CXX_FLAGS="${CMAKE_CXX_FLAGS} ${link_options}"
  INLINESCOPE_HAS_FIR=$<BOOL:${INLINESCOPE_FIR}>)
add_dependencies(inlinescope_own_tests inlinescope bare-plugin dsp-engine dsp-plugin)
gtest_discover_tests(inlinescope_own_tests TEST_PREFIX Own. NO_PRETTY_VALUES)
