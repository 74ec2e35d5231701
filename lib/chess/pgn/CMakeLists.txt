target_sources(bitgames PRIVATE
  annotations.c commands.c comment_reader.c game.c game_reader.c input.c lookahead.c
  movetext_reader.c plain_tags.c read_ahead.c reader.c result_reader.c results.c setup_reader.c
  start.c tag_reader.c tags.c text.c variations.c writer.c)
bg_path_sources(plain_moves.c)
