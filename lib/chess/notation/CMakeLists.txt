target_sources(bitgames PRIVATE
  diagram.c epd.c epd_text.c fen.c marks.c move_reader.c move_writer.c svg.c)
