add_executable(inlinescope_core_tests
  FailureTest.cpp
  FormatsTest.cpp
  ReasonsTest.cpp
  RecoveryTest.cpp
  StudiesTest.cpp
  SwitchesTest.cpp)
target_link_libraries(inlinescope_core_tests PRIVATE inlinescope_test_kit)
gtest_discover_tests(inlinescope_core_tests TEST_PREFIX Core. NO_PRETTY_VALUES)
