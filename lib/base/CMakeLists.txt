target_sources(bitgames PRIVATE
  clock.c cpu.c editions.c encoding.c error.c file.c math.c memory.c names.c signal.c sized.c
  span.c standby.c svg.c text.c thread.c unicode.c)
