find_package(Threads REQUIRED)

add_library(inlinescope_session STATIC
  Anchor.cpp
  AtomicWrite.cpp
  BlockerSurvey.cpp
  Checkpoints.cpp
  Comparison.cpp
  Compilation.cpp
  CulpritSearch.cpp
  Diagnosis.cpp
  Document.cpp
  Donor.cpp
  EngineProcess.cpp
  FixSearch.cpp
  ImpactStudy.cpp
  Input.cpp
  Inspector.cpp
  Ledger.cpp
  Recording.cpp
  Reducer.cpp
  Remedies.cpp
  Replayer.cpp
  SavedSession.cpp
  Session.cpp
  SharedPast.cpp
  SideBySide.cpp
  SlicedTask.cpp
  SlicePlan.cpp
  Splice.cpp
  Splicing.cpp
  StockCommand.cpp
  ViewCache.cpp)
set_source_files_properties(Compilation.cpp PROPERTIES
  COMPILE_DEFINITIONS INLINESCOPE_LLVM_PROGRAMS="${LLVM_TOOLS_BINARY_DIR}")
target_link_libraries(inlinescope_session
  PUBLIC inlinescope_trace inlinescope_llvm_support Threads::Threads)
