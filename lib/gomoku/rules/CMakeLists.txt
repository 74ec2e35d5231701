target_sources(bitgames PRIVATE
  board.c diagram.c lines.c moves.c notation.c opening.c play.c renju.c setup.c threats.c)
bg_path_sources(map.c)
