target_sources(bitgames PRIVATE candidates.c evaluate.c game.c weights.c)
