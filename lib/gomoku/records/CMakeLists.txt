target_sources(bitgames PRIVATE offsets.c psq.c record.c sgf.c svg.c)
