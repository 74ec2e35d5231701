#include "chess.h"

static void look_up(const uint8_t *data, size_t size, const bg_chess *position) {
    bg_polyglot *book = NULL;
    bg_error error;
    if (!fuzz_accepted(bg_polyglot_load_memory(data, size, NULL, &book, &error), &error))
        return;
    bg_polyglot_entry entries[8];
    size_t count = bg_polyglot_moves(book, position, entries, 8);
    for (size_t i = 0; i < count && i < 8; i++)
        CHECK(bg_chess_is_legal(position, entries[i].move) && entries[i].weight > 0);
    bg_move move = bg_polyglot_choose(book, position, size);
    CHECK(count ? bg_chess_is_legal(position, move) : move == BG_NO_MOVE);
    bg_polyglot *doubled = NULL;
    CHECK(bg_polyglot_merge(book, book, &doubled) == BG_OK);
    size_t merged_count = bg_polyglot_moves(doubled, position, NULL, 0);
    CHECK(merged_count <= count && !merged_count == !count);
    bg_polyglot_destroy(doubled);
    bg_polyglot_destroy(book);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bg_chess *position = fuzz_position(false);
    CHECK(bg_chess_set_fen(position, "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6", NULL) == BG_OK);
    look_up(data, size, position);

    /* Chance would never hit the position's key, so every entry gets it for a second try. */
    uint8_t *keyed = (uint8_t *)fuzz_string(data, size);
    for (size_t i = 0; i < size; i++)
        if (i % 16 < 8)
            keyed[i] = (uint8_t)(bg_polyglot_key(position) >> (56 - 8 * (i % 8)));
    look_up(keyed, size - size % 16, position);
    free(keyed);
    bg_chess_destroy(position);
    return 0;
}
