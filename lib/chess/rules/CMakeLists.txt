target_sources(bitgames PRIVATE
  magics.c moves.c outcome.c perft.c position.c queries.c setup.c tables.c)
bg_path_sources(path.c)
