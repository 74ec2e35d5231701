bg_example(bg-tictactoe tictactoe.c)
bg_example(bg-kalah kalah.c kalah_main.c)
bg_example(bg-connect4 connect4.c connect4_main.c)
