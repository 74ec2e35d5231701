foreach(suite reader real_files limits game tree commands)
  bg_test(chess.pgn_${suite} pgn_${suite}_test.c)
endforeach()
if(BITGAMES_HOST_TESTS AND BITGAMES_HAS_ICONV)
  target_compile_definitions(test.chess.pgn_real_files PRIVATE TEST_HAS_ENCODINGS)
endif()

bg_extended_test(chess.pgn extended_test.c)
