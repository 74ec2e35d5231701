target_sources(bitgames PRIVATE cache.c candidates.c engine.c evaluate.c game.c weights.c)
