target_sources(bitgames PRIVATE builder.c key.c merge.c polyglot.c polyglot_keys.c)
