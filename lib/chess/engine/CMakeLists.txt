target_sources(bitgames PRIVATE engine.c weights.c)
bg_path_sources(game.c)
