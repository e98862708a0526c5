find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)

add_library(inlinescope_graph STATIC
  CallGraph.cpp
  Layout.cpp
  Neighbourhood.cpp
  Scene.cpp)
target_link_libraries(inlinescope_graph
  PUBLIC inlinescope_trace inlinescope_llvm_support
  PRIVATE PkgConfig::Graphviz)
