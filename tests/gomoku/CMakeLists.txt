add_library(bg_gomoku_reference STATIC reference.c verifier.c)
bg_strict(bg_gomoku_reference)
target_link_libraries(bg_gomoku_reference PUBLIC bg_test_support)

foreach(suite rules renju opening threats notation solver engine)
  bg_test(gomoku.${suite} ${suite}_test.c)
  target_link_libraries(test.gomoku.${suite} PRIVATE bg_gomoku_reference)
endforeach()
target_link_libraries(test.gomoku.opening PRIVATE bg_opening)

bg_test(gomoku.features features_test.c)
bg_use_internals(test.gomoku.features)

bg_bench_test(pbrain-bitgames 656730)

bg_extended_test(gomoku.positions positions_test.c)
target_link_libraries(test.extended.gomoku.positions PRIVATE bg_gomoku_reference)

if(BITGAMES_HOST_TESTS)
  bg_test(gomoku.brain brain_test.c)
  target_link_libraries(test.gomoku.brain PRIVATE bg_brain)
  add_test(NAME gomoku.program
    COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh" $<TARGET_FILE:bg-gomoku>)
endif()
add_subdirectory(records)
