target_sources(bitgames PRIVATE graph.c judge.c review.c)
