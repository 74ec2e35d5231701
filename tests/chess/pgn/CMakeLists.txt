foreach(suite pgn_reader pgn_limits pgn_game)
  bg_test(chess.${suite} ${suite}_test.c)
endforeach()

bg_extended_test(chess.pgn extended_test.c)
