bg_test(chess.engine engine_test.c)
target_link_libraries(test.chess.engine PRIVATE bg_search_support)
bg_test(chess.strength strength_test.c)
target_link_libraries(test.chess.strength PRIVATE bg_search_support)

if(NOT BITGAMES_EXAMPLES)
  return()
endif()

# A refactor keeps this count. A change of strength updates it.
bg_bench_test(bg-uci 410600)

if(BITGAMES_THREADS AND BITGAMES_HOST_TESTS)
  find_package(Threads REQUIRED)
  bg_test(chess.uci_threads uci_test.c)
  target_link_libraries(test.chess.uci_threads PRIVATE bg_uci Threads::Threads)
  set_tests_properties(chess.uci_threads PROPERTIES TIMEOUT 300) # a lost answer is a hang
  if(BITGAMES_SYZYGY AND FATHOM_LIBRARY AND FATHOM_INCLUDE_DIR)
    bg_extended_test(chess.tablebase tablebase_test.c)
    target_link_libraries(test.extended.chess.tablebase
      PRIVATE bg_search_support bg_uci Threads::Threads)
  endif()
endif()
