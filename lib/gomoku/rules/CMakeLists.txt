target_sources(bitgames PRIVATE
  board.c combinations.c diagram.c lines.c moves.c notation.c setup.c threats.c)
bg_path_sources(update.c)
