find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(BITGAMES_CHECK_DATA "" CACHE PATH "Folder of outside check data, for the extended tests")

add_library(bg_test_support STATIC support/test.c)
bg_strict(bg_test_support)
target_include_directories(bg_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bg_test_support PUBLIC bitgames::bitgames PkgConfig::cmocka)

# A cmocka suite: bg_test(chess.moves moves_test.c [more sources]).
function(bg_test name)
  add_executable(test.${name} ${ARGN})
  bg_strict(test.${name})
  target_link_libraries(test.${name} PRIVATE bg_test_support)
  set_target_properties(test.${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  add_test(NAME ${name} COMMAND test.${name})
endfunction()

# A suite that reads the outside check data. It is always built, and runs when it has the data.
function(bg_extended_test name)
  bg_test(extended.${name} ${ARGN})
  set_tests_properties(extended.${name} PROPERTIES
    ENVIRONMENT "BITGAMES_CHECK_DATA=${BITGAMES_CHECK_DATA}"
    DISABLED $<NOT:$<BOOL:${BITGAMES_CHECK_DATA}>>)
endfunction()

# A program for developers, which is neither run as a test nor installed.
function(bg_tool name)
  add_executable(${name} ${ARGN})
  bg_strict(${name})
  target_link_libraries(${name} PRIVATE bg_cli)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endfunction()

add_subdirectory(base)
add_subdirectory(search)
if(BITGAMES_CHESS)
  add_subdirectory(chess)
endif()
if(BITGAMES_GOMOKU)
  add_subdirectory(gomoku)
endif()
if(BITGAMES_EXAMPLES)
  add_subdirectory(bench)
  add_subdirectory(tuning)
endif()
