target_sources(bitgames PRIVATE
  editor.c faults.c magics.c moves.c outcome.c perft.c position.c queries.c retract.c setup.c
  starts.c tables.c)
bg_path_sources(path.c perft_leaves.c)
