# Tests of the library as a whole, of its packaging and of its manual.

if(BITGAMES_CHESS)
  bg_test(platform.perft perft_test.c)
endif()

if(BITGAMES_CHESS AND BITGAMES_GOMOKU)
  add_subdirectory(contract)
endif()

if(NOT BITGAMES_HOST_TESTS OR NOT BITGAMES_CHESS OR NOT BITGAMES_GOMOKU)
  return()
endif()

add_test(NAME programs.chess COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/chess_programs.sh"
  $<TARGET_FILE:bg-chess> $<TARGET_FILE:bg-pgn>)
add_test(NAME programs.play
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/play.sh" $<TARGET_FILE:bg-play>)
add_test(NAME programs.small
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/small_programs.sh" $<TARGET_FILE_DIR:bg-perft>)

# CI runs these against the first release. Here they only get the warnings and clang-tidy.
add_library(old_programs OBJECT
  compatibility/copies.c compatibility/describe.c compatibility/trap.c compatibility/write.c)
bg_strict(old_programs)
target_link_libraries(old_programs PRIVATE bitgames::bitgames)

bg_test(integration.first_use_threads first_use_test.c)
find_package(Threads REQUIRED)
target_link_libraries(test.integration.first_use_threads PRIVATE Threads::Threads)

if(NOT CMAKE_CXX_COMPILER)
  return()
endif()

bg_test(integration.wrapper wrapper_test.cpp)
add_test(NAME integration.reversi COMMAND bg-reversi)
set_tests_properties(integration.reversi PROPERTIES
  PASS_REGULAR_EXPRESSION "^(d3|c4|f5|e6)([a-h][1-8]|--)+\n[XO. \n]+Black [0-9]+, White [0-9]+\n$")

# A shell script, which finds this build's tools and library in its environment.
function(bg_script_test name script)
  add_test(NAME ${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    "SOURCE=${PROJECT_SOURCE_DIR}" "LIBRARY=$<TARGET_FILE:bitgames>" "CMAKE=${CMAKE_COMMAND}"
    "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}" "LIBRARY_FLAGS=${CMAKE_C_FLAGS}"
    "CONFIG=$<CONFIG>")
endfunction()

foreach(way static shared fetch)
  bg_script_test(package.${way} package.sh ${way})
  set_tests_properties(package.${way} PROPERTIES COST 100) # The longest, so they start first.
endforeach()

bg_script_test(headers.alone headers.sh)

# Sanitizers and coverage add names of their own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_C_FLAGS MATCHES "sanitize|coverage")
  bg_script_test(symbols.library symbols.sh)
  file(GENERATE OUTPUT objects-$<CONFIG> CONTENT "$<JOIN:$<TARGET_OBJECTS:bitgames>,\n>\n")
  bg_script_test(symbols.layers layers.sh "${CMAKE_CURRENT_BINARY_DIR}/objects-$<CONFIG>")
endif()

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  bg_script_test(docs.${name} docs.sh "${page}")
endforeach()
