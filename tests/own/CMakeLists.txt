set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_subdirectory(${PROJECT_SOURCE_DIR}/samples/own-dialect own-dialect)
