add_executable(inlinescope_fidelity_tests
  CorpusTest.cpp
  GeneratedTest.cpp
  SliceTest.cpp
  WhatIfTest.cpp)
target_link_libraries(inlinescope_fidelity_tests PRIVATE inlinescope_test_kit)
add_dependencies(inlinescope_fidelity_tests inlinescope)
gtest_discover_tests(inlinescope_fidelity_tests
  TEST_PREFIX Fidelity. NO_PRETTY_VALUES)
