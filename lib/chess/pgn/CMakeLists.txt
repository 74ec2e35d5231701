target_sources(bitgames PRIVATE
  annotations.c commands.c game.c start.c tags.c text.c variations.c writer.c
  comment_reader.c input.c lookahead.c movetext_reader.c reader.c result_reader.c results.c
  setup_reader.c tag_reader.c)
bg_path_sources(plain_moves.c)
