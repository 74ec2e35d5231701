target_sources(bitgames PRIVATE
  budget.c evaluator.c helpers.c options.c parameters.c perft.c results.c search.c searcher.c
  strength.c vtable.c)
add_subdirectory(check)
add_subdirectory(monte_carlo)
add_subdirectory(negamax)
