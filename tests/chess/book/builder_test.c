#include "chess/rules/positions.h"

typedef bg_polyglot_builder_options options;

static void add(bg_polyglot_builder *builder, const char *moves, bg_result result, size_t times) {
    bg_chess *position = position_from(START);
    assert_ok(bg_chess_play_text(position, moves, NULL));
    while (times-- > 0)
        assert_ok(bg_polyglot_builder_add(builder, position, result));
    bg_chess_destroy(position);
}

static bg_polyglot_builder *new_builder(options chosen) {
    bg_polyglot_builder *builder = NULL;
    chosen.size = sizeof chosen;
    assert_ok(bg_polyglot_builder_create(&chosen, &builder));
    return builder;
}

/* Frees the builder. Loading the book again checks its order. */
static bg_polyglot *finish(bg_polyglot_builder *builder) {
    bg_polyglot *built = NULL, *loaded = NULL;
    assert_ok(bg_polyglot_build(builder, &built));
    assert_ok(bg_polyglot_load_memory(bg_polyglot_data(built), bg_polyglot_size(built), NULL,
                                      &loaded, NULL));
    bg_polyglot_destroy(built);
    bg_polyglot_builder_destroy(builder);
    return loaded;
}

static void assert_moves(const bg_polyglot *book, const char *line, const char *expected) {
    bg_chess *position = position_from(START);
    assert_ok(bg_chess_play_text(position, line, NULL));
    bg_polyglot_entry entries[8];
    char text[128] = "";
    size_t count = bg_polyglot_moves(book, position, entries, COUNT(entries)), length = 0;
    for (size_t i = 0; i < count; i++)
        length += (size_t)sprintf(text + length, "%s%s:%u", i ? " " : "",
                                  spelt(position, entries[i].move, BG_CHESS_SAN),
                                  (unsigned)entries[i].weight);
    assert_string_equal(text, expected);
    bg_chess_destroy(position);
}

static bg_polyglot *small_book(options chosen) {
    bg_polyglot_builder *builder = new_builder(chosen);
    add(builder, "e4 e5 Nf3", BG_WHITE_WINS, 2);
    add(builder, "e4 c5", BG_BLACK_WINS, 1);
    add(builder, "Nf3 e5 e4 Nc6", BG_DRAW, 1);
    add(builder, "d4 -- c4", BG_ONGOING, 3);
    return finish(builder);
}

TEST(options_limit_depth_count_result_and_side) {
    static const struct {
        options chosen;
        const char *start, *after_e4, *transposed;
    } cases[] = {
        {{0}, "e4:4 d4:3 Nf3:1", "c5:2", "Nc6:1"},
        {{.plies = 1}, "e4:4 d4:3 Nf3:1", "", ""},
        {{.plies = 3}, "e4:4 d4:3 Nf3:1", "c5:2", ""},
        {{.min_games = 3}, "e4:4 d4:3", "", ""},
        {{.win_points = 1}, "e4:2", "c5:1", ""},
        {{.win_points = 1, .draw_points = 2, .loss_points = 3},
         "d4:6 e4:5 Nf3:2",
         "e5:6 c5:1",
         "Nc6:2"},
        {{.without_white = true}, "", "c5:2", "Nc6:1"},
        {{.without_black = true}, "e4:4 d4:3 Nf3:1", "", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_polyglot *book = small_book(cases[i].chosen);
        assert_moves(book, "", cases[i].start);
        assert_moves(book, "e4", cases[i].after_e4);
        assert_moves(book, "e4 e5 Nf3", cases[i].transposed);
        assert_moves(book, "d4 --", "");
        bg_polyglot_destroy(book);
    }
    bg_polyglot_builder *builder = NULL;
    options deep = {.size = sizeof deep, .plies = BG_POLYGLOT_MAX_PLIES + 1};
    assert_status(bg_polyglot_builder_create(&deep, &builder), BG_ERROR_ARGUMENT);
}

TEST(large_weights_keep_their_proportions) {
    bg_polyglot_builder *builder = new_builder((options){.win_points = 4, .draw_points = 1});
    add(builder, "e4", BG_WHITE_WINS, 65537);
    add(builder, "d4 d5", BG_WHITE_WINS, 16385);
    add(builder, "a3 a6", BG_DRAW, 1);
    bg_polyglot *book = finish(builder);
    assert_moves(book, "", "e4:65535 d4:16384 a3:1");
    assert_moves(book, "a3", "a6:1");
    bg_polyglot_destroy(book);
}

TEST(a_merged_book_is_the_book_of_all_the_games) {
    bg_polyglot_builder *some = new_builder((options){0}), *all = NULL,
                        *rest = new_builder((options){0});
    add(some, "e4 c5", BG_DRAW, 2);
    add(some, "d4 d5", BG_DRAW, 1);
    assert_ok(bg_polyglot_builder_clone(some, &all));
    add(all, "d4 Nf6", BG_DRAW, 3);
    add(rest, "d4 Nf6", BG_DRAW, 3);
    bg_polyglot *books[] = {finish(some), finish(rest), finish(all), NULL};
    assert_ok(bg_polyglot_merge(books[0], books[1], &books[3]));
    assert_moves(books[3], "", "d4:4 e4:2");
    assert_int_equal(bg_polyglot_size(books[3]), bg_polyglot_size(books[2]));
    assert_memory_equal(bg_polyglot_data(books[3]), bg_polyglot_data(books[2]),
                        bg_polyglot_size(books[2]));
    for (size_t i = 0; i < COUNT(books); i++)
        bg_polyglot_destroy(books[i]);
}

static bg_chess *random_game(uint64_t *seed) {
    bool chess960 = test_random_below(seed, 2);
    bg_chess *position = new_position(
        chess960 ? "rk4r1/1P1p1P2/8/2P5/5p2/8/2p1P2p/RK4R1 w KQkq" : KIWIPETE, chess960);
    for (int ply = 0; ply < 40; ply++)
        play_at_random(position, seed);
    return position;
}

static bool has_move(const bg_polyglot *book, const bg_chess *position, bg_move move) {
    bg_polyglot_entry entries[BG_CHESS_MAX_MOVES];
    for (size_t i = bg_polyglot_moves(book, position, entries, COUNT(entries)); i-- > 0;)
        if (entries[i].move == move)
            return true;
    return false;
}

TEST(games_fill_the_memory_but_no_more_and_all_their_moves_are_found) {
    test_heap heap = {0};
    const size_t memory = 1 << 20;
    bg_polyglot_builder *builder = new_builder((options){.allocator = test_allocator(&heap),
                                                         .memory_bytes = memory,
                                                         .plies = 40}),
                        *clone = NULL;
    uint64_t seed = 6;
    size_t games = 0;
    bg_status status = BG_OK;
    while (status == BG_OK && games < 5000) {
        bg_chess *position = random_game(&seed);
        status = bg_polyglot_builder_add(builder, position, BG_DRAW);
        games += status == BG_OK;
        bg_chess_destroy(position);
    }
    assert_status(status, BG_ERROR_LIMIT);
    assert_in_range(heap.live_bytes, memory / 2, memory + 65536);
    assert_ok(bg_polyglot_builder_clone(builder, &clone));
    bg_polyglot_builder_destroy(builder);
    bg_polyglot *book = finish(clone);
    assert_int_equal(heap.live_bytes, 0);

    seed = 6;
    size_t plies = 0, weights = 0;
    for (size_t game = 0; game < games; game++) {
        bg_chess *position = random_game(&seed);
        for (bg_move move; move = bg_chess_last_move(position), bg_chess_undo(position) == BG_OK;
             plies++)
            assert_true(has_move(book, position, move));
        bg_chess_destroy(position);
    }
    const uint8_t *bytes = bg_polyglot_data(book);
    for (size_t at = 0; at < bg_polyglot_size(book); at += BG_POLYGLOT_ENTRY_SIZE)
        weights += (size_t)(256 * bytes[at + 10] + bytes[at + 11]);
    assert_int_equal(weights, plies); /* nothing of the refused game was counted */
    bg_polyglot_destroy(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_limit_depth_count_result_and_side),
        cmocka_unit_test(large_weights_keep_their_proportions),
        cmocka_unit_test(a_merged_book_is_the_book_of_all_the_games),
        cmocka_unit_test(games_fill_the_memory_but_no_more_and_all_their_moves_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
