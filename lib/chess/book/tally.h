/* A move with its points, on its way into a book. */
#ifndef BG_CHESS_TALLY_H
#define BG_CHESS_TALLY_H

#include "chess/book/book.h"

typedef struct tally {
    uint64_t key;
    uint32_t points;
    uint16_t move;
    uint16_t games; /* 0 in a free place; like `points`, it stops at its largest value */
} tally;

static inline void add_points(tally *t, uint32_t points) {
    t->points = t->points <= UINT32_MAX - points ? t->points + points : UINT32_MAX;
}

/* The order of a book: by position, and then the heaviest move first. */
static inline bool comes_before(const tally *a, const tally *b) {
    if (a->key != b->key)
        return a->key < b->key;
    return a->points != b->points ? a->points > b->points : a->move < b->move;
}

/* Where a position's points exceed 16 bits, its weights keep their proportions. */
static inline void store_records(const tally *sorted, size_t count, bg_book_record *records) {
    uint32_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const tally *t = &sorted[i];
        if (i == 0 || t->key != t[-1].key)
            most = t->points;
        uint64_t weight = most > UINT16_MAX ? (uint64_t)t->points * UINT16_MAX / most : t->points;
        records[i] = (bg_book_record){0};
        store_number(records[i].key, sizeof records[i].key, t->key);
        store_number(records[i].move, sizeof records[i].move, t->move);
        store_number(records[i].weight, sizeof records[i].weight, weight ? weight : 1);
    }
}

#endif
