add_executable(inlinescope_browse_tests
  DigestTest.cpp
  FilesTest.cpp
  TextTest.cpp
  TraceReadingTest.cpp)
target_link_libraries(inlinescope_browse_tests
  PRIVATE inlinescope_browse inlinescope_test_kit)
gtest_discover_tests(inlinescope_browse_tests TEST_PREFIX Browse.)
