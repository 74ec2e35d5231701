bg_example(bg-review annotate.c main.c session.c)
target_compile_definitions(bg-review PRIVATE
  HAS_CHESS=$<BOOL:${BITGAMES_CHESS}> HAS_GOMOKU=$<BOOL:${BITGAMES_GOMOKU}>)
if(BITGAMES_CHESS)
  target_sources(bg-review PRIVATE annotate_pgn.c chess.c)
endif()
if(BITGAMES_GOMOKU)
  target_sources(bg-review PRIVATE annotate_sgf.c gomoku.c)
endif()
