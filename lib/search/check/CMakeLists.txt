target_sources(bitgames PRIVATE bounds.c check.c features.c hash.c lists.c)
