target_sources(bitgames PRIVATE engine.c features.c weights.c)
bg_path_sources(game.c)
