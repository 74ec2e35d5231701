target_sources(bitgames PRIVATE file.c network.c)
bg_path_sources(inference.c)
