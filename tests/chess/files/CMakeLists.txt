foreach(suite pgn_reader pgn_limits pgn_game polyglot)
  bg_test(chess.${suite} ${suite}_test.c)
endforeach()

bg_extended_test(chess.files extended_test.c)
