# Defines inlinescope_fir, which holds Flang's dialects and passes, where their
# libraries are installed beside LLVM's and INLINESCOPE_FIR is on.

if(EXISTS ${LLVM_LIBRARY_DIR}/libFIRDialect.a)
  set(flang_is_installed ON)
endif()
cmake_dependent_option(INLINESCOPE_FIR "Read FIR and HLFIR" ON
  flang_is_installed OFF)
if(NOT INLINESCOPE_FIR)
  message(STATUS "Building without Flang: the engine will not read FIR")
  return()
endif()

# By file, since Flang's own targets would also link all of Clang.
set(archives
  FIRTransforms FIRCodeGen HLFIRTransforms FlangOpenMPTransforms
  FIROpenACCSupport FIROpenMPSupport FIRBuilder FIRAnalysis FIRSupport
  HLFIRDialect FIRCodeGenDialect CUFDialect CUFAttrs MIFDialect
  FIRDialect FIRDialectSupport
  FortranEvaluate FortranParser FortranSupport FortranDecimal)
list(TRANSFORM archives REPLACE "^.+$" "${LLVM_LIBRARY_DIR}/lib\\0.a")
list(JOIN archives "," archives)

add_library(inlinescope_fir INTERFACE)
target_link_libraries(inlinescope_fir
  INTERFACE "$<LINK_GROUP:RESCAN,${archives}>" MLIR LLVM)
target_compile_definitions(inlinescope_fir INTERFACE INLINESCOPE_FIR)
