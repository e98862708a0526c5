add_executable(inlinescope_graph_tests GraphTest.cpp)
target_link_libraries(inlinescope_graph_tests
  PRIVATE inlinescope_graph inlinescope_session inlinescope_test_support)
add_dependencies(inlinescope_graph_tests inlinescope-engine)
gtest_discover_tests(inlinescope_graph_tests TEST_PREFIX Graph.)

add_subdirectory(../browse ../browse)
