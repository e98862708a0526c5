# Finds LLVM and MLIR 22, and defines:
#   inlinescope_llvm_headers  the headers alone
#   inlinescope_llvm_support  the few static libraries that the front end needs.
#                             It starts sooner without the shared libLLVM.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(MLIR REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/mlir)

add_library(inlinescope_llvm_headers INTERFACE)
target_include_directories(inlinescope_llvm_headers SYSTEM
  INTERFACE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})

add_library(inlinescope_llvm_support INTERFACE)
target_link_libraries(inlinescope_llvm_support
  INTERFACE inlinescope_llvm_headers LLVMBinaryFormat LLVMSupport LLVMDemangle)
