target_sources(bitgames PRIVATE
  budget.c check.c deepen.c negamax.c options.c picker.c prune.c quiesce.c results.c search.c
  searcher.c solve.c table.c vtable.c)
