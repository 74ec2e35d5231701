# A project of its own, which run.sh builds: the programs here and all the examples of the RELEASE,
# compiled against the HEADERS and linked to the LIBRARY.
cmake_minimum_required(VERSION 3.20)
project(old_programs C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_library(bitgames::bitgames SHARED IMPORTED)
set_target_properties(bitgames::bitgames PROPERTIES
  IMPORTED_LOCATION "${LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${HEADERS}"
  INTERFACE_COMPILE_DEFINITIONS BG_SHARED)

foreach(part CHESS GOMOKU THREADS)
  set(BITGAMES_${part} ON)
endforeach()
include("${RELEASE}/cmake/Compiler.cmake")
add_subdirectory("${RELEASE}/examples" examples)
foreach(program copies describe write)
  bg_example(${program} ${program}.c)
endforeach()
