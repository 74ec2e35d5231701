add_library(bg_search_support STATIC maze.c reference.c)
bg_strict(bg_search_support)
target_link_libraries(bg_search_support PUBLIC bg_test_support)

function(bg_search_test name)
  bg_test(search.${name} ${name}_test.c ${ARGN})
  target_link_libraries(test.search.${name} PRIVATE bg_search_support)
endfunction()

bg_search_test(exact)
bg_search_test(control)
bg_search_test(check)

set(games "${PROJECT_SOURCE_DIR}/examples/games")
bg_search_test(examples "${games}/connect4.c" "${games}/kalah.c")
target_include_directories(test.search.examples PRIVATE "${PROJECT_SOURCE_DIR}/examples")

if(BITGAMES_CHESS AND BITGAMES_GOMOKU)
  bg_search_test(built_in)
endif()
if(BITGAMES_THREADS AND BITGAMES_HOST_TESTS)
  bg_search_test(threads)
  find_package(Threads REQUIRED)
  target_link_libraries(test.search.threads PRIVATE Threads::Threads)
endif()
if(BITGAMES_CHECK_DATA AND BITGAMES_EXAMPLES AND BITGAMES_HOST_TESTS)
  add_test(NAME extended.connect4 COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/connect4_sets.sh"
    $<TARGET_FILE:bg-connect4> "${BITGAMES_CHECK_DATA}/connect4")
endif()
