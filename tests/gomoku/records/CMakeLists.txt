bg_test(gomoku.records records_test.c)
foreach(suite real_records sgf)
  bg_test(gomoku.${suite} ${suite}_test.c)
endforeach()
bg_extended_test(gomoku.records extended_test.c)

if(BITGAMES_HOST_TESTS AND BITGAMES_HAS_ICONV)
  target_compile_definitions(test.gomoku.real_records PRIVATE TEST_HAS_ENCODINGS)
endif()
