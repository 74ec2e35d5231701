/* The transposition table: buckets of one cache line, which threads share without locks. */
#ifndef BG_SEARCH_TABLE_H
#define BG_SEARCH_TABLE_H

#include "search/score.h"

#include <stdatomic.h>

typedef enum bound {
    NO_BOUND = 0,
    LOWER_BOUND = 1,
    UPPER_BOUND = 2,
    EXACT_BOUND = LOWER_BOUND | UPPER_BOUND
} bound;

/* What is known of one position. */
typedef struct record {
    bg_move move;
    int score;
    int evaluation;
    int depth;
    bound bound;
    bool noisy;    /* the move is */
    bool was_pv;   /* the position has been on a principal variation */
    bool complete; /* the score rests on no guess */
} record;

/* `data` is move:32 score:16 depth:8 bound:2 noisy:1 was_pv:1 complete:1 age:3, from the lowest
 * bit. `check` is key:48 evaluation:16 xor `data`, so an entry torn by two writers matches no key.
 */
typedef struct entry {
    _Atomic uint64_t check, data;
} entry;

enum {
    BUCKET_ENTRIES = 4,
    AGES = 8
};

typedef struct bucket {
    entry entries[BUCKET_ENTRIES];
} bucket;

typedef struct bg_table {
    bucket *buckets;
    uint32_t count;
    unsigned age;
} bg_table;

void bg_table_clear(bg_table *table);
void bg_table_advance_age(bg_table *table);
size_t bg_table_permille(const bg_table *table);

static inline uint64_t load_word(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

/* The key's high bits choose the bucket, and its low bits are kept as the check. */
static inline bucket *bucket_of(const bg_table *table, uint64_t key) {
    return &table->buckets[(key >> 32) * table->count >> 32];
}

static inline bool holds_key(uint64_t check, uint64_t data, uint64_t key) {
    return (check ^ data ^ key) << 16 == 0 && data;
}

static inline int depth_in(uint64_t data) {
    return (int)(data >> 48 & 0xFF);
}

static inline int staleness(const bg_table *table, uint64_t data) {
    return (int)((table->age - (data >> 61)) % AGES);
}

static inline record empty_record(void) {
    static const record empty = {.move = BG_NO_MOVE, .score = NO_SCORE, .evaluation = NO_SCORE};
    return empty;
}

/* Leaves `found` as it is if the position is absent. (Returning a record costs a stalled copy.) */
static inline void table_read(const bg_table *table, uint64_t key, int ply, record *found) {
    const entry *entries = bucket_of(table, key)->entries;
    BG_UNROLL
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t check = load_word(&entries[i].check), data = load_word(&entries[i].data);
        if (holds_key(check, data, key)) {
            *found = (record){.move = (bg_move)data,
                              .score = postponed((int16_t)(data >> 32), ply),
                              .evaluation = (int16_t)((check ^ data) >> 48),
                              .depth = depth_in(data),
                              .bound = (bound)(data >> 56 & EXACT_BOUND),
                              .noisy = data >> 58 & 1,
                              .was_pv = data >> 59 & 1,
                              .complete = data >> 60 & 1};
            return;
        }
    }
}

/* Takes the place of the same position, or else of the shallowest and stalest. */
static inline void table_write(const bg_table *table, uint64_t key, int ply, record r) {
    entry *entries = bucket_of(table, key)->entries, *victim = entries;
    int least_worth = INT32_MAX;
    BG_UNROLL
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t data = load_word(&entries[i].data);
        if (holds_key(load_word(&entries[i].check), data, key)) {
            if (r.bound != EXACT_BOUND && r.depth + 4 <= depth_in(data) && !staleness(table, data))
                return;
            victim = &entries[i];
            break;
        }
        int worth = data ? depth_in(data) - 4 * staleness(table, data) : INT32_MIN;
        if (worth < least_worth) {
            least_worth = worth;
            victim = &entries[i];
        }
    }
    uint64_t data = r.move | (uint64_t)(uint16_t)postponed(r.score, -ply) << 32 |
                    (uint64_t)r.depth << 48 | (uint64_t)r.bound << 56 | (uint64_t)r.noisy << 58 |
                    (uint64_t)r.was_pv << 59 | (uint64_t)r.complete << 60 |
                    (uint64_t)table->age << 61;
    uint64_t check = (key << 16 >> 16 | (uint64_t)(uint16_t)r.evaluation << 48) ^ data;
    atomic_store_explicit(&victim->check, check, memory_order_relaxed);
    atomic_store_explicit(&victim->data, data, memory_order_relaxed);
}

/* Whether the record shows that the score is at least `beta` or at most `alpha`. */
static inline bool falls_outside(const record *r, int alpha, int beta) {
    return (r->bound & LOWER_BOUND && r->score >= beta) ||
           (r->bound & UPPER_BOUND && r->score <= alpha);
}

#endif
