find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)

# The report's page is compiled in, so that a report needs no installed file.
file(READ Report.html reportPage)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Report.html)
file(CONFIGURE OUTPUT ReportPage.inc CONTENT "R\"page(@reportPage@)page\"" @ONLY)

add_library(inlinescope_export STATIC
  GraphExport.cpp IrExport.cpp RemarksExport.cpp Report.cpp)
target_include_directories(inlinescope_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(inlinescope_export
  PUBLIC inlinescope_browse inlinescope_graph
  PRIVATE PkgConfig::Graphviz LLVMRemarks)
