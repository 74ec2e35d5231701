target_sources(bitgames PRIVATE
  annotations.c game.c strings.c tree.c writer.c
  comment_reader.c input.c movetext_reader.c reader.c tag_reader.c)
bg_path_sources(plain_moves.c)
