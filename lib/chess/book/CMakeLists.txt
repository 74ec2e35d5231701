target_sources(bitgames PRIVATE polyglot.c polyglot_keys.c)
