/* Making a book from games.
 *
 * Moves are tallied in hash tables, chosen by the first bits of the key. Each grows by itself, so
 * growing takes little extra memory. A key's place in its table rises with the key, so the tallies
 * lie almost in the book's order. */
#include "base/memory.h"
#include "base/sized.h"
#include "chess/book/tally.h"

#include <string.h>

enum {
    SHARD_BITS = 4,
    SHARDS = 1 << SHARD_BITS,
    DEFAULT_PLIES = 20,
    DEFAULT_MEMORY = 1 << 30,
    MOST_POINTS = 100
};

typedef struct shard {
    tally *places;
    size_t count, capacity;
} shard;

struct bg_polyglot_builder {
    bg_polyglot_builder_options options;
    shard shards[SHARDS];
};

static bool are_valid(const bg_polyglot_builder_options *o) {
    return bg_allocator_is_valid(&o->allocator) && o->plies <= BG_POLYGLOT_MAX_PLIES &&
           o->min_games <= UINT16_MAX && o->win_points <= MOST_POINTS &&
           o->draw_points <= MOST_POINTS && o->loss_points <= MOST_POINTS;
}

static bg_status create(const bg_polyglot_builder_options *options, bg_polyglot_builder **created) {
    bg_polyglot_builder *builder = bg_allocate(&options->allocator, 1, sizeof *builder);
    if (!builder)
        return BG_ERROR_MEMORY;
    *builder = (bg_polyglot_builder){.options = *options};
    *created = builder;
    return BG_OK;
}

bg_status bg_polyglot_builder_create(const bg_polyglot_builder_options *options,
                                     bg_polyglot_builder **builder) {
    bg_polyglot_builder_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!builder || !are_valid(&known))
        return BG_ERROR_ARGUMENT;
    if (!known.plies)
        known.plies = DEFAULT_PLIES;
    if (!known.memory_bytes)
        known.memory_bytes = DEFAULT_MEMORY;
    if (!known.win_points && !known.draw_points && !known.loss_points) {
        known.win_points = 2;
        known.draw_points = 1;
    }
    return create(&known, builder);
}

void bg_polyglot_builder_destroy(bg_polyglot_builder *builder) {
    if (!builder)
        return;
    for (size_t i = 0; i < SHARDS; i++)
        bg_release(&builder->options.allocator, builder->shards[i].places);
    bg_release(&builder->options.allocator, builder);
}

static shard *shard_of(bg_polyglot_builder *builder, uint64_t key) {
    return &builder->shards[key >> (64 - SHARD_BITS)];
}

static size_t home_of(const shard *s, uint64_t key) {
    const uint32_t next_bits = (uint32_t)(key >> (32 - SHARD_BITS));
    return (size_t)((uint64_t)next_bits * s->capacity >> 32);
}

/* A search often runs on into the next cache line. */
static void prefetch_places(const shard *s, uint64_t key) {
    const size_t home = home_of(s, key), next = home + BG_CACHE_LINE / sizeof(tally);
    BG_PREFETCH(&s->places[home]);
    BG_PREFETCH(&s->places[next < s->capacity ? next : 0]);
}

/* The tally of a move, or the free place for it. */
static tally *place_of(const shard *s, uint64_t key, uint16_t move) {
    for (size_t i = home_of(s, key);; i = i + 1 < s->capacity ? i + 1 : 0) {
        tally *t = &s->places[i];
        if (t->games == 0 || (t->key == key && t->move == move))
            return t;
    }
}

/* Gives `target` a table of its own with the tallies of `source`, which may be the same shard. */
static bg_status rehash(const bg_allocator *allocator, const shard *source, size_t capacity,
                        shard *target) {
    shard copy = {bg_allocate(allocator, capacity, sizeof(tally)), source->count, capacity};
    if (!copy.places)
        return BG_ERROR_MEMORY;
    memset(copy.places, 0, capacity * sizeof(tally));
    for (size_t i = 0; i < source->capacity; i++) {
        const tally *t = &source->places[i];
        if (t->games)
            *place_of(&copy, t->key, t->move) = *t;
    }
    bg_release(allocator, target->places);
    *target = copy;
    return BG_OK;
}

bg_status bg_polyglot_builder_clone(const bg_polyglot_builder *builder,
                                    bg_polyglot_builder **clone) {
    if (!builder || !clone)
        return BG_ERROR_ARGUMENT;
    bg_polyglot_builder *copy = NULL;
    bg_status status = create(&builder->options, &copy);
    for (size_t i = 0; i < SHARDS && status == BG_OK; i++) {
        const shard *s = &builder->shards[i];
        if (s->capacity)
            status = rehash(&builder->options.allocator, s, s->capacity, &copy->shards[i]);
    }
    if (status != BG_OK) {
        bg_polyglot_builder_destroy(copy);
        return status;
    }
    *clone = copy;
    return BG_OK;
}

/* A table is at most four fifths full. It doubles up to its share of the memory, of which one more
 * is kept for the table that is growing. */
static bg_status reserve(bg_polyglot_builder *builder, shard *s, size_t more) {
    const size_t needed = (s->count + more) + (s->count + more) / 4 + 1;
    if (needed <= s->capacity)
        return BG_OK;
    const size_t share = builder->options.memory_bytes / sizeof(tally) / (SHARDS + 1);
    const size_t largest = share < UINT32_MAX ? share : UINT32_MAX;
    if (needed > largest)
        return BG_ERROR_LIMIT;
    return rehash(&builder->options.allocator, s, 2 * needed < largest ? 2 * needed : largest, s);
}

static uint16_t encoded(bg_move move) {
    bg_chess_type promotion = bg_chess_move_promotion(move);
    int piece = promotion ? (int)promotion - BG_CHESS_PAWN : 0;
    return (uint16_t)(piece << 12 | bg_chess_move_from(move) << 6 | bg_chess_move_to(move));
}

static uint32_t points_for(const bg_polyglot_builder_options *o, bg_color mover, bg_result result) {
    if (result == BG_DRAW || result == BG_ONGOING)
        return o->draw_points;
    bg_color winner = result == BG_WHITE_WINS ? BG_WHITE : BG_BLACK;
    return mover == winner ? o->win_points : o->loss_points;
}

static void count_move(shard *s, uint64_t key, uint16_t move, uint32_t points) {
    tally *t = place_of(s, key, move);
    s->count += t->games == 0;
    t->key = key;
    t->move = move;
    if (t->games < UINT16_MAX)
        t->games++;
    add_points(t, points);
}

/* After a null move a game is only analysis. */
static size_t plies_to_count(const bg_polyglot_builder *builder, const bg_chess *position) {
    const size_t played = bg_chess_plies(position);
    size_t plies = 0;
    while (plies < played && plies < builder->options.plies &&
           position->first[plies + 1].last_move != BG_CHESS_NULL_MOVE)
        plies++;
    return plies;
}

bg_status bg_polyglot_builder_add(bg_polyglot_builder *builder, const bg_chess *position,
                                  bg_result result) {
    if (!builder || !position || (unsigned)result > BG_DRAW)
        return BG_ERROR_ARGUMENT;
    const bg_polyglot_builder_options *o = &builder->options;
    const size_t plies = plies_to_count(builder, position);
    uint64_t keys[BG_POLYGLOT_MAX_PLIES];
    bg_polyglot_history_keys(position, keys, plies);

    /* Room comes first, so that a game counts whole or not at all, and its cache misses overlap. */
    for (size_t ply = 0; ply < plies; ply++) {
        shard *s = shard_of(builder, keys[ply]);
        bg_status status = reserve(builder, s, plies);
        if (status != BG_OK)
            return status;
        prefetch_places(s, keys[ply]);
    }
    for (size_t ply = 0; ply < plies; ply++) {
        const bg_color mover = side_of(&position->first[ply]);
        if (mover == BG_WHITE ? o->without_white : o->without_black)
            continue;
        count_move(shard_of(builder, keys[ply]), keys[ply],
                   encoded(position->first[ply + 1].last_move), points_for(o, mover, result));
    }
    return BG_OK;
}

static bool is_kept(const bg_polyglot_builder *builder, const tally *t) {
    return t->points > 0 && t->games >= builder->options.min_games;
}

/* By insertion, since they are almost in order. Returns their number. */
static size_t sort_kept(const bg_polyglot_builder *builder, const shard *s, tally *sorted) {
    size_t count = 0;
    for (size_t i = 0; i < s->capacity; i++) {
        const tally *t = &s->places[i];
        if (!is_kept(builder, t))
            continue;
        size_t place = count++;
        for (; place > 0 && comes_before(t, &sorted[place - 1]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = *t;
    }
    return count;
}

bg_status bg_polyglot_build(const bg_polyglot_builder *builder, bg_polyglot **book) {
    if (!builder || !book)
        return BG_ERROR_ARGUMENT;
    size_t kept = 0, fullest = 0;
    for (const shard *s = builder->shards; s < builder->shards + SHARDS; s++) {
        for (size_t i = 0; i < s->capacity; i++)
            kept += is_kept(builder, &s->places[i]);
        fullest = s->count > fullest ? s->count : fullest;
    }
    const bg_allocator *allocator = &builder->options.allocator;
    tally *sorted = bg_allocate(allocator, fullest + 1, sizeof *sorted);
    bg_polyglot *built = sorted ? bg_allocate_book(allocator, kept) : NULL;
    for (size_t i = 0, stored = 0; built && i < SHARDS; i++) {
        size_t count = sort_kept(builder, &builder->shards[i], sorted);
        store_records(sorted, count, built->records + stored);
        stored += count;
    }
    bg_release(allocator, sorted);
    if (!built)
        return BG_ERROR_MEMORY;
    *book = built;
    return BG_OK;
}
