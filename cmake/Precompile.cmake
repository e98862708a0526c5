# Precompiles the libraries' headers. Parsing them is about half of what a
# source file costs, to the compiler and to clang-tidy alike.

# A compiler cache misses on every file that uses a precompiled header.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  return()
endif()

set(common_headers
  <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <set>
  <string> <thread> <variant> <vector>
  <llvm/ADT/DenseMap.h> <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/Error.h> <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>)
set(mlir_headers
  <mlir/Analysis/CallGraph.h> <mlir/IR/Builders.h> <mlir/IR/BuiltinOps.h>
  <mlir/Interfaces/CallInterfaces.h> <mlir/Interfaces/FunctionInterfaces.h>
  <mlir/Pass/PassManager.h> <mlir/Transforms/InliningUtils.h>)

# Gives the targets of `directory` and below the headers that suit them. With
# fewer than three source files, a target would gain nothing.
function(inlinescope_precompile directory)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(LENGTH sources count)
    if(count LESS 3)
      continue()
    endif()
    target_precompile_headers(${target} PRIVATE ${common_headers})
    get_target_property(libraries ${target} LINK_LIBRARIES)
    if(MLIR IN_LIST libraries)
      target_precompile_headers(${target} PRIVATE ${mlir_headers})
    endif()
    if(target MATCHES "_test")
      target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
    endif()
  endforeach()

  get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    inlinescope_precompile(${child})
  endforeach()
endfunction()

inlinescope_precompile(${PROJECT_SOURCE_DIR})
