target_sources(bitgames PRIVATE cache.c candidates.c engine.c evaluate.c features.c game.c
  heat.c links.c network.c weights.c)
bg_embed_network(bg_gomoku_packed_network)
