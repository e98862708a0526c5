add_library(inlinescope_engine STATIC
  Errand.cpp
  LlvmOptions.cpp
  Offers.cpp
  Outbox.cpp
  SiteLedger.cpp
  Spawn.cpp
  Supervisor.cpp
  Worker.cpp)
target_link_libraries(inlinescope_engine PUBLIC inlinescope_trace LLVM)

add_subdirectory(mlir)
