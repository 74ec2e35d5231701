/* Merging two books. */
#include "base/memory.h"
#include "chess/book/tally.h"

#include <stdlib.h>

/* Returns the end of what it has stored. */
static tally *read_tallies(const bg_polyglot *book, tally *tallies) {
    for (const bg_book_record *r = book->records; r < book->records + book->count; r++) {
        tally read = {.key = key_of(r),
                      .points = (uint32_t)number_in(r->weight, sizeof r->weight),
                      .move = (uint16_t)number_in(r->move, sizeof r->move)};
        if (read.points > 0)
            *tallies++ = read;
    }
    return tallies;
}

static int by_move(const void *a, const void *b) {
    const tally *one = a, *other = b;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return one->move - other->move;
}

static int in_book_order(const void *a, const void *b) {
    return comes_before(b, a) - comes_before(a, b);
}

/* Makes one tally of those of each move, and returns how many are left. */
static size_t combine(tally *tallies, size_t count) {
    qsort(tallies, count, sizeof *tallies, by_move);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && by_move(&tallies[kept - 1], &tallies[i]) == 0)
            add_points(&tallies[kept - 1], tallies[i].points);
        else
            tallies[kept++] = tallies[i];
    }
    qsort(tallies, kept, sizeof *tallies, in_book_order);
    return kept;
}

bg_status bg_polyglot_merge(const bg_polyglot *first, const bg_polyglot *second,
                            bg_polyglot **merged) {
    if (!first || !second || !merged)
        return BG_ERROR_ARGUMENT;
    tally *tallies = bg_allocate(&first->allocator, first->count + second->count, sizeof *tallies);
    if (!tallies)
        return BG_ERROR_MEMORY;
    const tally *end = read_tallies(second, read_tallies(first, tallies));
    const size_t count = combine(tallies, (size_t)(end - tallies));
    bg_polyglot *book = bg_allocate_book(&first->allocator, count);
    if (book) {
        store_records(tallies, count, book->records);
        *merged = book;
    }
    bg_release(&first->allocator, tallies);
    return book ? BG_OK : BG_ERROR_MEMORY;
}
