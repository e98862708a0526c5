# Only the sanitize preset links and runs the fuzzers. Any other compiles them,
# so that they are linted and do not fall behind.
foreach(reader Message Session)
  string(TOLOWER inlinescope_${reader}_fuzzer fuzzer)
  if(NOT INLINESCOPE_SANITIZE)
    add_library(${fuzzer} OBJECT ${reader}Fuzzer.cpp)
    target_link_libraries(${fuzzer} PRIVATE inlinescope_session)
    continue()
  endif()
  add_executable(${fuzzer} ${reader}Fuzzer.cpp)
  target_link_libraries(${fuzzer} PRIVATE inlinescope_session -fsanitize=fuzzer)
  add_test(NAME Fuzz.${reader}s COMMAND ${fuzzer}
    -seed=1 -runs=200000 -max_len=8192 -timeout=20 ${reader}s)
  set_tests_properties(Fuzz.${reader}s PROPERTIES FIXTURES_REQUIRED seeds)
endforeach()

add_executable(inlinescope_fuzz_seeds WriteSeeds.cpp)
target_link_libraries(inlinescope_fuzz_seeds PRIVATE inlinescope_test_kit)

if(INLINESCOPE_SANITIZE)
  foreach(reader inlinescope_trace inlinescope_session)
    target_compile_options(${reader} PRIVATE -O1 -fsanitize=fuzzer-no-link)
  endforeach()
  add_test(NAME Fuzz.Seeds COMMAND inlinescope_fuzz_seeds)
  set_tests_properties(Fuzz.Seeds PROPERTIES FIXTURES_SETUP seeds)
endif()
