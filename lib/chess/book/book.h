/* A book as its file has it, for the files that read and make one. */
#ifndef BG_CHESS_BOOK_H
#define BG_CHESS_BOOK_H

#include "chess/rules/position.h"

#include <bitgames/polyglot.h>

/* Its numbers are big-endian. */
typedef struct bg_book_record {
    uint8_t key[8], move[2], weight[2], learnt[4];
} bg_book_record;

struct bg_polyglot {
    bg_allocator allocator;
    size_t count;
    bg_book_record records[];
};

static inline uint64_t number_in(const uint8_t *bytes, size_t count) {
    uint64_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static inline void store_number(uint8_t *bytes, size_t count, uint64_t number) {
    BG_UNROLL
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)(number >> 8 * (count - 1 - i));
}

static inline uint64_t key_of(const bg_book_record *record) {
    return number_in(record->key, sizeof record->key);
}

/* A book with room for `count` records, which are not filled in; NULL if memory is short. */
bg_polyglot *bg_allocate_book(const bg_allocator *allocator, size_t count);

/* Gives the keys of the first `count` boards of a position's history, which has no null move
 * among them. */
void bg_polyglot_history_keys(const bg_chess *position, uint64_t *keys, size_t count);

#endif
