add_library(bg_games STATIC breakthrough.c connect4.c kalah.c)
bg_strict(bg_games)
target_link_libraries(bg_games PUBLIC bg_cli)

bg_example(bg-tictactoe tictactoe.c)
foreach(game IN ITEMS kalah connect4)
  bg_example(bg-${game} ${game}_main.c)
  target_link_libraries(bg-${game} PRIVATE bg_games)
endforeach()
