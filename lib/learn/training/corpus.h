/* The games that are being learnt from, as compact in memory as they are in files. */
#ifndef BG_LEARN_CORPUS_H
#define BG_LEARN_CORPUS_H

#include "learn/training/archive.h"

typedef struct corpus {
    uint8_t *bytes;
    size_t *starts; /* of each game, oldest first, and then of the free space */
    size_t *deck;   /* the order in which games are dealt */
    size_t count, most_games, most_bytes;
    size_t undealt;
} corpus;

/* Returns false if memory is short. It is released either way. */
bool bg_equip_corpus(corpus *c, const bg_allocator *allocator, size_t memory_bytes);
void bg_release_corpus(corpus *c, const bg_allocator *allocator);

bool bg_corpus_is_full(const corpus *c);

/* A full corpus forgets its oldest games. */
void bg_add_to_corpus(corpus *c, record game);
void bg_forget_oldest(corpus *c, size_t count);

/* Makes the newest games the ones to deal. */
void bg_gather_deck(corpus *c, size_t count);

/* Deals one of them at random. */
record bg_deal_game(corpus *c, uint64_t *random);

#endif
