target_sources(bitgames PRIVATE built_in.c file.c network.c)
bg_path_sources(inference.c)
