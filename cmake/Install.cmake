# What `cmake --install` puts into a prefix. The program finds the rest relative
# to itself, so a prefix can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(INLINESCOPE_PROGRAMS)
  # LLVM's libraries need not be on the system's search path. A path to be
  # rewritten on install would get an empty entry, which is the current folder.
  set_target_properties(inlinescope-engine PROPERTIES
    INSTALL_RPATH ${LLVM_LIBRARY_DIR} BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS inlinescope inlinescope-engine DESTINATION bin)
  install(DIRECTORY samples assets/lessons DESTINATION share/inlinescope)
endif()
if(INLINESCOPE_WINDOW)
  install(FILES assets/inlinescope.desktop DESTINATION share/applications)
  install(FILES assets/inlinescope.svg
    DESTINATION share/icons/hicolor/scalable/apps)
endif()
install(DIRECTORY docs DESTINATION share/doc/inlinescope)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/inlinescope)

# Adds `target` to the package, with the libraries of ours that it links.
function(inlinescope_export_library target)
  get_target_property(exported ${target} INLINESCOPE_EXPORTED)
  if(exported)
    return()
  endif()
  set_target_properties(${target} PROPERTIES INLINESCOPE_EXPORTED ON)
  install(TARGETS ${target} EXPORT InlineScope
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/inlinescope FILE_SET HEADERS)
  get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
  string(REGEX MATCHALL "inlinescope_[a-z_]+" libraries "${links}")
  foreach(library IN LISTS libraries)
    inlinescope_export_library(${library})
  endforeach()
endfunction()

set_target_properties(inlinescope_engine_main PROPERTIES EXPORT_NAME Engine)
set_target_properties(inlinescope_callbacks PROPERTIES EXPORT_NAME Callbacks)
inlinescope_export_library(inlinescope_engine_main)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/InlineScope)
install(EXPORT InlineScope NAMESPACE InlineScope::
  FILE InlineScopeTargets.cmake DESTINATION ${package_directory})
configure_file(cmake/InlineScopeConfig.cmake.in InlineScopeConfig.cmake @ONLY)
write_basic_package_version_file(InlineScopeConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES
  ${PROJECT_BINARY_DIR}/InlineScopeConfig.cmake
  ${PROJECT_BINARY_DIR}/InlineScopeConfigVersion.cmake
  DESTINATION ${package_directory})
