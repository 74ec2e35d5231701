add_library(bg_gomoku_reference STATIC reference.c)
bg_strict(bg_gomoku_reference)
target_link_libraries(bg_gomoku_reference PUBLIC bg_test_support)

foreach(suite rules threats notation)
  bg_test(gomoku.${suite} ${suite}_test.c)
  target_link_libraries(test.gomoku.${suite} PRIVATE bg_gomoku_reference)
endforeach()
