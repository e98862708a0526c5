cmake_minimum_required(VERSION 3.25)
project(InlineScope VERSION 0.1.1 LANGUAGES C CXX
  DESCRIPTION "A debugger for MLIR's and LLVM's inliners")

# As a subdirectory, it is just the library for a project's own engine, and
# needs only LLVM and MLIR.
include(CMakeDependentOption)
option(INLINESCOPE_PROGRAMS "Build inlinescope and the stock engine"
  ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(INLINESCOPE_WINDOW "Build the window" ON
  INLINESCOPE_PROGRAMS OFF)
cmake_dependent_option(INLINESCOPE_TESTS "Build the tests"
  ${PROJECT_IS_TOP_LEVEL} INLINESCOPE_PROGRAMS OFF)

include(cmake/Compiler.cmake)
include(cmake/Llvm.cmake)

add_subdirectory(core/trace)
add_subdirectory(core/engine)

if(INLINESCOPE_PROGRAMS)
  include(cmake/Flang.cmake)
  add_subdirectory(core/session)
  add_subdirectory(core/graph)
  add_subdirectory(core/browse)
  add_subdirectory(core/export)
  if(INLINESCOPE_WINDOW)
    add_subdirectory(ui)
  endif()
  add_subdirectory(app)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()

if(INLINESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Precompile.cmake)
