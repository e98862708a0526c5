add_library(inlinescope_engine_llvm STATIC
  AlwaysInlineWatcher.cpp
  CallIndex.cpp
  Chronicle.cpp
  CostListing.cpp
  DebugChain.cpp
  FunctionIndex.cpp
  FunctionPrinter.cpp
  LlvmBackend.cpp
  ModuleCut.cpp
  OptPipeline.cpp
  PassWatcher.cpp
  ReplayRemarks.cpp
  StockVerdict.cpp
  TargetModule.cpp
  WatchingAdvisor.cpp)
target_link_libraries(inlinescope_engine_llvm PUBLIC inlinescope_engine LLVM)
