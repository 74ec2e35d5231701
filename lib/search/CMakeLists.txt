target_sources(bitgames PRIVATE
  budget.c evaluator.c options.c parameters.c results.c search.c searcher.c vtable.c)
add_subdirectory(check)
add_subdirectory(negamax)
