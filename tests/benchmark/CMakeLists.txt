add_executable(inlinescope_benchmark Benchmark.cpp SessionTimings.cpp Workloads.cpp)
target_link_libraries(inlinescope_benchmark PRIVATE inlinescope_browse inlinescope_test_kit)
# Its copies of inline functions would otherwise replace the optimised ones.
target_compile_options(inlinescope_benchmark PRIVATE -O2)
add_dependencies(inlinescope_benchmark inlinescope)
