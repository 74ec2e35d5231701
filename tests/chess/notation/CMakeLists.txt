foreach(suite fen move_text epd pictures)
  bg_test(chess.${suite} ${suite}_test.c)
endforeach()

bg_extended_test(chess.notation extended_test.c)
