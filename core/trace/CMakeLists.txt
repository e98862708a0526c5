add_library(inlinescope_trace STATIC
  AdviceWording.cpp
  CostModel.cpp
  Descriptor.cpp
  Explanation.cpp
  IrText.cpp
  Name.cpp
  Nesting.cpp
  Outcome.cpp
  Outline.cpp
  PipelineText.cpp
  Reason.cpp
  RemarksFile.cpp
  Settings.cpp
  SettingTable.cpp
  SiteTable.cpp
  TextEncoding.cpp
  Trace.cpp
  Turns.cpp
  Wire.cpp)
target_include_directories(inlinescope_trace
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
# The engine and the front end each bring their own LLVM.
target_link_libraries(inlinescope_trace PUBLIC inlinescope_llvm_headers)
