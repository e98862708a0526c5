# Each test starts an X server of its own, so they can run side by side.
add_executable(inlinescope_window_tests
  BrowsingTest.cpp
  CompilersTest.cpp
  DebuggerTest.cpp
  FilesTest.cpp
  FitTest.cpp
  SwitchesTest.cpp
  TeachingTest.cpp
  VirtualDisplay.cpp
  WindowTest.cpp)
target_link_libraries(inlinescope_window_tests
  PRIVATE inlinescope_ui inlinescope_test_support)
add_dependencies(inlinescope_window_tests inlinescope-engine dsp-engine)
gtest_discover_tests(inlinescope_window_tests
  TEST_PREFIX Window. NO_PRETTY_VALUES PROPERTIES LABELS window)

add_executable(inlinescope_window_benchmark EXCLUDE_FROM_ALL
  ../benchmark/WindowBenchmark.cpp VirtualDisplay.cpp)
target_link_libraries(inlinescope_window_benchmark
  PRIVATE inlinescope_ui inlinescope_test_kit)
# Its copies of inline functions would otherwise replace the optimised ones.
target_compile_options(inlinescope_window_benchmark PRIVATE -O2)
add_dependencies(inlinescope_window_benchmark inlinescope-engine)
