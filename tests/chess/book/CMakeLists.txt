bg_test(chess.polyglot polyglot_test.c)
bg_test(chess.book_builder builder_test.c)

bg_extended_test(chess.book extended_test.c)
