/* Loading and consulting books. */
#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/sized.h"
#include "chess/book/book.h"

#include <string.h>

typedef bg_book_record record;

bg_polyglot *bg_allocate_book(const bg_allocator *allocator, size_t count) {
    const size_t head = sizeof(bg_polyglot) / sizeof(record) + 1;
    bg_polyglot *book = bg_allocate(allocator, head + count, sizeof(record));
    if (book) {
        book->allocator = *allocator;
        book->count = count;
    }
    return book;
}

/* A book with room for `size` bytes, which are not filled in. */
static bg_status allocate(size_t size, const bg_polyglot_options *options, bg_polyglot **book,
                          bg_error *error) {
    bg_polyglot_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, error);
    if (status != BG_OK)
        return status;
    if (!bg_allocator_is_valid(&known.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (size % sizeof(record))
        return bg_fail(error, BG_ERROR_SYNTAX,
                       "not a Polyglot book, or cut short: %zu bytes are no multiple of 16", size);
    *book = bg_allocate_book(&known.allocator, size / sizeof(record));
    return *book ? BG_OK : bg_fail_plainly(error, BG_ERROR_MEMORY);
}

/* Hands over a filled book if it is in order, since a search in any other would miss moves. */
static bg_status finish(bg_status status, bg_polyglot *filled, bg_polyglot **book,
                        bg_error *error) {
    for (size_t i = 1; status == BG_OK && i < filled->count; i++)
        if (memcmp(filled->records[i - 1].key, filled->records[i].key, sizeof(uint64_t)) > 0)
            status = bg_fail(error, BG_ERROR_SYNTAX,
                             "not a Polyglot book: entry %zu is out of order", i + 1);
    if (status == BG_OK)
        *book = filled;
    else
        bg_polyglot_destroy(filled);
    return status;
}

bg_status bg_polyglot_load_memory(const void *data, size_t size, const bg_polyglot_options *options,
                                  bg_polyglot **book, bg_error *error) {
    if ((!data && size) || !book)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_polyglot *filled = NULL;
    bg_status status = allocate(size, options, &filled, error);
    if (status == BG_OK && size)
        memcpy(filled->records, data, size);
    return finish(status, filled, book, error);
}

static bg_status load(FILE *file, const bg_polyglot_options *options, bg_polyglot **book,
                      bg_error *error) {
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0)
        return bg_fail(error, BG_ERROR_IO, "cannot tell the size of the book");
    bg_status status = allocate((size_t)size, options, book, error);
    if (status == BG_OK && fread((*book)->records, 1, (size_t)size, file) != (size_t)size)
        return bg_fail(error, BG_ERROR_IO, "cannot read all of the book");
    return status;
}

bg_status bg_polyglot_load_file(const char *path, const bg_polyglot_options *options,
                                bg_polyglot **book, bg_error *error) {
    FILE *file = NULL;
    bg_status status =
        path && book ? bg_open_file(path, &file, error) : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status != BG_OK)
        return status;
    bg_polyglot *filled = NULL;
    status = load(file, options, &filled, error);
    fclose(file);
    return finish(status, filled, book, error);
}

bg_status bg_polyglot_clone(const bg_polyglot *book, bg_polyglot **clone) {
    if (!book)
        return BG_ERROR_ARGUMENT;
    bg_polyglot_options options = {.size = sizeof options, .allocator = book->allocator};
    return bg_polyglot_load_memory(book->records, book->count * sizeof(record), &options, clone,
                                   NULL);
}

void bg_polyglot_destroy(bg_polyglot *book) {
    if (book)
        bg_release(&book->allocator, book);
}

const void *bg_polyglot_data(const bg_polyglot *book) {
    return book ? book->records : NULL;
}

size_t bg_polyglot_size(const bg_polyglot *book) {
    return book ? book->count * sizeof(record) : 0;
}

/* Walks through the records of one position. */
typedef struct lookup {
    const bg_chess *position;
    uint64_t key;
    const record *next, *end;
} lookup;

static lookup look_up(const bg_polyglot *book, const bg_chess *position) {
    uint64_t key = bg_polyglot_key(position);
    size_t low = 0, high = book->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (key_of(&book->records[middle]) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return (lookup){position, key, book->records + low, book->records + book->count};
}

static bool next_entry(lookup *found, bg_polyglot_entry *entry) {
    while (found->next < found->end && key_of(found->next) == found->key) {
        const record *at = found->next++;
        int bits = (int)number_in(at->move, sizeof at->move), promotion = bits >> 12 & 7;
        entry->move = bg_chess_find_move(found->position, bits >> 6 & 63, bits & 63,
                                         (bg_chess_type)(promotion ? promotion + 1 : 0));
        entry->weight = (uint32_t)number_in(at->weight, sizeof at->weight);
        if (entry->move != BG_NO_MOVE && entry->weight > 0)
            return true;
    }
    return false;
}

size_t bg_polyglot_moves(const bg_polyglot *book, const bg_chess *position,
                         bg_polyglot_entry *entries, size_t capacity) {
    if (!book || !position)
        return 0;
    size_t count = 0;
    bg_polyglot_entry entry;
    for (lookup found = look_up(book, position); next_entry(&found, &entry); count++)
        if (entries && count < capacity)
            entries[count] = entry;
    return count;
}

/* Each move replaces the choice so far with its share of the weight so far, so one pass does. */
bg_move bg_polyglot_choose(const bg_polyglot *book, const bg_chess *position, uint64_t seed) {
    if (!book || !position)
        return BG_NO_MOVE;
    lookup found = look_up(book, position);
    uint64_t state = bg_mix(seed) ^ found.key, total = 0;
    bg_move chosen = BG_NO_MOVE;
    for (bg_polyglot_entry entry; next_entry(&found, &entry);) {
        total += entry.weight;
        if (bg_random(&state) % total < entry.weight)
            chosen = entry.move;
    }
    return chosen;
}
