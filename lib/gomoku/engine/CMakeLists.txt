target_sources(bitgames PRIVATE candidates.c engine.c evaluate.c game.c weights.c)
