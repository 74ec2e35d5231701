target_sources(bitgames PRIVATE combinations.c proof.c replies.c solve.c)
bg_path_sources(update.c vcf.c)
