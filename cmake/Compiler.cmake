# Language and warning settings that every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Records name only the fields that matter and leave the rest to their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

option(INLINESCOPE_SANITIZE "Build with ASan and UBSan, and link the fuzzers" OFF)
if(INLINESCOPE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
