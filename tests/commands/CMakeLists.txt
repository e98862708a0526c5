add_executable(inlinescope_command_tests
  CommandsTest.cpp
  FilesTest.cpp
  ManualTest.cpp)
target_link_libraries(inlinescope_command_tests PRIVATE inlinescope_test_kit)
add_dependencies(inlinescope_command_tests inlinescope)
gtest_discover_tests(inlinescope_command_tests
  TEST_PREFIX Commands. NO_PRETTY_VALUES)
