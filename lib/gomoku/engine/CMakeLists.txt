target_sources(bitgames PRIVATE cache.c candidates.c engine.c evaluate.c features.c game.c
  lookups.c network.c support.c weights.c)
bg_path_sources(choices.c survey.c)
bg_embed_network(bg_gomoku_packed_network)
