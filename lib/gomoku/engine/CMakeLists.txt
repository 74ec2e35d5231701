target_sources(bitgames PRIVATE cache.c candidates.c engine.c evaluate.c features.c network.c game.c links.c weights.c)
bg_embed_network(bg_gomoku_packed_network)
