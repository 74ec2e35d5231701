target_sources(bitgames PRIVATE
  deepen.c negamax.c picker.c prepare.c prune.c quiesce.c solve.c table.c)
