cmake_minimum_required(VERSION 3.25)
project(InlineScope VERSION 0.1.0 LANGUAGES C CXX)

option(INLINESCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Compiler.cmake)
include(cmake/Llvm.cmake)

add_subdirectory(core/trace)
add_subdirectory(core/engine)
add_subdirectory(core/session)
add_subdirectory(core/browse)
add_subdirectory(core/graph)
add_subdirectory(core/export)
add_subdirectory(ui)
add_subdirectory(app)

if(INLINESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Precompile.cmake)
