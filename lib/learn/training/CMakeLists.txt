target_sources(bitgames PRIVATE
  archive.c corpus.c files.c fit.c learner.c lesson.c policy.c replay.c samples.c self_play.c
  student.c teacher.c train.c weights.c)
bg_path_sources(descent.c)
