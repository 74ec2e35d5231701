target_sources(bitgames PRIVATE cache.c candidates.c engine.c evaluate.c features.c game.c weights.c)
