#include "chess/notation/helpers.h"

static uint64_t key_after(const char *fen, const char *moves) {
    bg_chess *position = new_position(fen, false);
    assert_ok(bg_chess_play_text(position, moves, NULL));
    uint64_t key = bg_polyglot_key(position);
    bg_chess_destroy(position);
    return key;
}

/* The examples of the document "Polyglot book format". */
TEST(published_keys) {
    assert_int_equal(key_after(START, ""), 0x463B96181691FC9C);
    assert_int_equal(key_after(START, "e4"), 0x823C9B50FD114196);
    assert_int_equal(key_after(START, "e4 d5 e5 f5"), 0x22A48B5A8E47FF78);
    assert_int_equal(key_after(START, "e4 d5 e5 f5 Ke2 Kf7"), 0x00FDD303C946BDD9);
    assert_int_equal(key_after(START, "a4 b5 h4 b4 c4"), 0x3C8123EA7B067637);
    assert_int_equal(key_after(START, "a4 b5 h4 b4 c4 bxc3 Ra3"), 0x5C3F9B829B279560);
}

TEST(an_illegal_capture_en_passant_counts) {
    uint64_t key = key_after("8/8/8/8/1k2p2R/8/5P2/6K1 w", "f4");
    assert_int_equal(key_after("8/8/8/8/1k2pP1R/8/8/6K1 b - f3", ""), key);
    assert_int_not_equal(key_after("8/8/8/8/1k2pP1R/8/8/6K1 b - -", ""), key);
}

static const char fen[] = "4k3/1P6/8/8/8/8/8/4K2R w K";
static uint8_t bytes[7 * 16];

/* Five entries for `fen`, between two for its neighbours in the order of keys. */
static void fill_book(void) {
    /* The moves are in octal: promotion, then the rank and file of each square. */
    static const uint16_t entries[][2] = {{000405, 9}, {000407, 300}, {016171, 100}, {000414, 0},
                                          {000434, 9}, {000000, 9},   {000405, 9}};
    for (size_t i = 0; i < COUNT(entries); i++) {
        uint64_t key = key_after(fen, "") - (i == 0) + (i == 6);
        uint64_t rest = (uint64_t)entries[i][0] << 48 | (uint64_t)entries[i][1] << 32;
        for (size_t byte = 0; byte < 16; byte++)
            bytes[16 * i + byte] = (uint8_t)((byte < 8 ? key : rest) >> (56 - 8 * (byte % 8)));
    }
}

TEST(lookups_and_choices) {
    fill_book();
    bg_polyglot *original = NULL, *book = NULL;
    assert_ok(bg_polyglot_load_memory(bytes, sizeof bytes, NULL, &original, NULL));
    assert_ok(bg_polyglot_clone(original, &book));
    bg_polyglot_destroy(original);
    bg_chess *position = new_position(fen, false);
    bg_polyglot_entry entries[2] = {{0}};
    assert_int_equal(bg_polyglot_moves(book, position, entries, 1), 2);
    assert_int_equal(entries[1].weight, 0);
    assert_int_equal(bg_polyglot_moves(book, position, entries, 2), 2);
    assert_true(entries[0].move == move_of(position, "O-O") && entries[0].weight == 300);
    assert_true(entries[1].move == move_of(position, "b8=N") && entries[1].weight == 100);

    size_t castlings = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        bg_move move = bg_polyglot_choose(book, position, seed);
        assert_true(move == entries[0].move || move == entries[1].move);
        castlings += move == entries[0].move;
    }
    assert_in_range(castlings, 2900, 3100);
    assert_ok(bg_chess_reset(position));
    assert_int_equal(bg_polyglot_choose(book, position, 0), BG_NO_MOVE);
    bg_chess_destroy(position);
    bg_polyglot_destroy(book);
}

TEST(files_and_their_faults) {
    fill_book();
    const char *path = "polyglot_test.bin";
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, sizeof bytes, 1, file) == 1 && fclose(file) == 0);
    test_heap heap = {.fail_at = 1};
    bg_polyglot_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_polyglot *book = NULL, *other = NULL;
    bg_chess *position = new_position(fen, false);
    assert_status(bg_polyglot_load_file(path, &options, &book, NULL), BG_ERROR_MEMORY);
    assert_ok(bg_polyglot_load_file(path, &options, &book, NULL));
    heap.fail_at = heap.requests + 1;
    assert_status(bg_polyglot_clone(book, &other), BG_ERROR_MEMORY);
    assert_int_equal(bg_polyglot_moves(book, position, NULL, 0), 2);
    bg_polyglot_destroy(book);
    assert_int_equal(remove(path), 0);
    assert_status(bg_polyglot_load_file(path, NULL, &other, NULL), BG_ERROR_IO);

    bg_error error;
    assert_status(bg_polyglot_load_memory(bytes, 17, &options, &other, &error), BG_ERROR_SYNTAX);
    assert_contains(error.message, "17 bytes");
    memset(bytes + 16, 0xFF, 8);
    assert_status(bg_polyglot_load_memory(bytes, 48, &options, &other, &error), BG_ERROR_SYNTAX);
    assert_contains(error.message, "entry 3");
    assert_true(!other && heap.live_bytes == 0);
    bg_chess_destroy(position);
}

TEST(bad_arguments) {
    bg_polyglot *book = NULL;
    assert_status(bg_polyglot_load_memory(NULL, 16, NULL, &book, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_polyglot_load_memory(NULL, 0, NULL, NULL, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_polyglot_load_memory(NULL, 0, &(bg_polyglot_options){0}, &book, NULL),
                  BG_ERROR_ARGUMENT);
    assert_status(bg_polyglot_load_file(NULL, NULL, &book, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_polyglot_clone(NULL, &book), BG_ERROR_ARGUMENT);
    assert_ok(bg_polyglot_load_memory(NULL, 0, NULL, &book, NULL));
    assert_status(bg_polyglot_clone(book, NULL), BG_ERROR_ARGUMENT);
    assert_true(bg_polyglot_key(NULL) == 0 && bg_polyglot_moves(book, NULL, NULL, 0) == 0);
    assert_int_equal(bg_polyglot_choose(NULL, NULL, 0), BG_NO_MOVE);
    bg_polyglot_destroy(book);
    bg_polyglot_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_keys),
        cmocka_unit_test(an_illegal_capture_en_passant_counts),
        cmocka_unit_test(lookups_and_choices),
        cmocka_unit_test(files_and_their_faults),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
