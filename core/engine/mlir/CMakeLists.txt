add_library(inlinescope_engine_mlir STATIC
  Attempt.cpp
  CallFinder.cpp
  Causes.cpp
  Cut.cpp
  Diagnostics.cpp
  DriverMirror.cpp
  Extensions.cpp
  Functions.cpp
  Guards.cpp
  Hazards.cpp
  Hooks.cpp
  Import.cpp
  InterfaceSlot.cpp
  Landing.cpp
  Legality.cpp
  Locations.cpp
  MlirBackend.cpp
  Module.cpp
  Pipelines.cpp
  Precedents.cpp
  Printer.cpp
  SiteTracker.cpp
  Slicer.cpp
  SymbolScanner.cpp
  UseCounts.cpp
  Watcher.cpp
  Wrap.cpp)
target_link_libraries(inlinescope_engine_mlir PUBLIC inlinescope_callbacks
  inlinescope_engine MLIR PRIVATE inlinescope_engine_llvm)
