bg_example(bg-magics magics.c)
bg_example(bg-perft perft.c)
bg_example(bg-pgn pgn.c)
