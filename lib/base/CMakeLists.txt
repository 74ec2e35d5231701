target_sources(bitgames PRIVATE
  clock.c cpu.c error.c memory.c names.c signal.c sized.c text.c thread.c unicode.c)
