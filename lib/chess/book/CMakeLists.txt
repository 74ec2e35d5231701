target_sources(bitgames PRIVATE builder.c key.c polyglot.c polyglot_keys.c)
