target_sources(bitgames PRIVATE proof.c replies.c solve.c vcf.c)
