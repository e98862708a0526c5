# An out-of-tree dialect, built as a plugin and as an engine of its own.

cmake_minimum_required(VERSION 3.25)
project(Dsp LANGUAGES C CXX)

if(NOT TARGET InlineScope::Engine)
  find_package(InlineScope REQUIRED)
endif()
# For TableGen. This is the MLIR that InlineScope has just found.
find_package(MLIR REQUIRED CONFIG)

set(generated)
foreach(part dialect-decls dialect-defs op-decls op-defs)
  add_custom_command(OUTPUT ${part}.inc DEPENDS Dsp.td VERBATIM
    COMMAND mlir-tblgen --gen-${part} -I ${MLIR_INCLUDE_DIRS}
      ${CMAKE_CURRENT_SOURCE_DIR}/Dsp.td -o ${part}.inc)
  list(APPEND generated ${part}.inc)
endforeach()

add_library(dsp STATIC Dsp.cpp ${generated})
set_target_properties(dsp PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(dsp SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dsp PUBLIC InlineScope::Callbacks)

add_library(dsp-plugin MODULE DspPlugin.cpp)
set_target_properties(dsp-plugin PROPERTIES PREFIX "")
target_link_libraries(dsp-plugin PRIVATE dsp)

add_executable(dsp-engine DspEngine.cpp)
target_link_libraries(dsp-engine PRIVATE dsp InlineScope::Engine)
