target_sources(bitgames PRIVATE proof.c replies.c solve.c)
bg_path_sources(vcf.c)
