target_sources(bitgames PRIVATE diagram.c fen.c move_reader.c move_writer.c)
