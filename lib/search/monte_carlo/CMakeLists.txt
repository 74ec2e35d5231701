target_sources(bitgames PRIVATE
  descend.c expand.c lines.c monte_carlo.c playout.c proofs.c select.c tree.c)
