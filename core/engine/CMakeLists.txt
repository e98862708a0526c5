add_library(inlinescope_engine STATIC
  ClipLines.cpp
  Errand.cpp
  LlvmOptions.cpp
  Offers.cpp
  Outbox.cpp
  SiteLedger.cpp
  SliceWeights.cpp
  Spawn.cpp
  Supervisor.cpp
  Worker.cpp)
target_link_libraries(inlinescope_engine PUBLIC inlinescope_trace LLVM)

# The two public targets: headers for a plugin, and all of an engine but its main.
add_library(inlinescope_callbacks INTERFACE)
target_sources(inlinescope_callbacks INTERFACE FILE_SET HEADERS BASE_DIRS include
  FILES include/inlinescope/Callbacks.h include/inlinescope/Engine.h)
target_compile_features(inlinescope_callbacks INTERFACE cxx_std_17)
target_link_libraries(inlinescope_callbacks
  INTERFACE inlinescope_llvm_headers MLIR LLVM)
add_library(InlineScope::Callbacks ALIAS inlinescope_callbacks)

add_library(inlinescope_engine_main STATIC Engine.cpp)
target_link_libraries(inlinescope_engine_main
  PUBLIC inlinescope_callbacks
  PRIVATE inlinescope_engine_llvm inlinescope_engine_mlir)
add_library(InlineScope::Engine ALIAS inlinescope_engine_main)

add_subdirectory(llvm)
add_subdirectory(mlir)
