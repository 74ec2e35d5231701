target_sources(bitgames PRIVATE
  arena.c match.c referee.c series.c statistics.c tune.c)
add_subdirectory(review)
add_subdirectory(training)
