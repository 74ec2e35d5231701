target_sources(bitgames PRIVATE
  draft.c move_strings.c offsets.c psq.c reader.c source.c svg.c terms.c writer.c
  sgf/game.c sgf/heading.c sgf/history.c sgf/parser.c sgf/properties.c sgf/reader.c sgf/replay.c sgf/values.c
  sgf/variations.c sgf/writer.c)
