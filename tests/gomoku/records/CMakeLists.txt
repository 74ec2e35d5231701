bg_test(gomoku.records records_test.c)
bg_extended_test(gomoku.records extended_test.c)
