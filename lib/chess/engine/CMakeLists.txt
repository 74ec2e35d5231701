target_sources(bitgames PRIVATE engine.c features.c network.c weights.c)
bg_path_sources(game.c)
bg_embed_network(bg_chess_packed_network)
