/* Files of self-play games. */
#include "games/breakthrough.h"
#include "learn/pile.h"
#include "network/seal.h"
#include "support/test.h"

static const char *const path = TEST_FILE ".games";

enum {
    HEADER = 12
};

static uint8_t bytes[1 << 15];

static size_t load(void) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

static void store(size_t size, size_t copies) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (size_t i = 0; i < copies; i++)
        assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static size_t play(uint64_t games) {
    const bg_arena arena = pile_arena(games);
    assert_ok(bg_self_play(&arena, &novice, path, NULL));
    return load();
}

static size_t play_afresh(uint64_t games) {
    remove(path);
    return play(games);
}

typedef struct lesson {
    bg_status status;
    bg_error error;
    uint64_t positions;
    test_heap heap;
    size_t memory; /* the most that was seen in use */
} lesson;

static void note(const bg_progress *progress, void *context) {
    lesson *l = context;
    l->positions = progress->positions;
}

static bool note_memory(void *context) {
    lesson *l = context;
    l->memory = l->heap.live_bytes > l->memory ? l->heap.live_bytes : l->memory;
    return false;
}

static lesson fit_in(bg_arena arena) {
    const bg_training_options once = {
        .size = sizeof once, .hidden = 32, .memory_bytes = 1 << 20, .epochs = 1};
    lesson l = {0};
    arena.allocator = test_allocator(&l.heap);
    arena.progress = note;
    arena.poll = note_memory;
    arena.context = &l;
    bg_network *network = NULL;
    l.status = bg_fit(&arena, &path, 1, &once, &network, &l.error);
    bg_network_destroy(network);
    return l;
}

static uint64_t positions_in_file(void) {
    const lesson l = fit_in(pile_arena(0));
    assert_ok(l.status);
    return l.positions;
}

/* From the manual alone. It must read the same in every later version. */
TEST(a_file_is_read_as_documented) {
    static const uint8_t game[] = {2,    0,                /* won by the starter, from opening 0 */
                                   3,    0x00, 0x80,       /* a random move */
                                   0x82, 0x00, 0x00, 0xFC, /* 2 in two bytes, at a logit of -1 */
                                   1,    0x00, 0x04};
    uint8_t sealed[sizeof game + 8];
    memcpy(sealed, game, sizeof game);
    seal(sealed, sizeof sealed);
    put_number(bytes, 8, 0x0A1A0A0D47474289);
    put_number(bytes + 8, 4, 1);
    put_number(bytes + HEADER, 4, 0); /* padding */
    put_number(bytes + HEADER + 4, 4, sizeof game);
    memcpy(bytes + HEADER + 8, sealed, sizeof game + 4);
    store(HEADER + 8 + sizeof game + 4, 1);
    assert_int_equal(positions_in_file(), 2);
}

TEST(a_resumed_file_is_the_same_as_one_played_at_once) {
    const size_t size = play_afresh(20);
    static uint8_t whole[sizeof bytes];
    memcpy(whole, bytes, size);
    assert_true(size < 5 * positions_in_file());
    play_afresh(8);
    assert_int_equal(play(12), size);
    assert_memory_equal(bytes, whole, size);
}

TEST(a_cut_anywhere_loses_only_the_last_game) {
    const size_t first = play_afresh(2);
    const uint64_t kept = positions_in_file();
    play(2);
    const size_t record = 8U + bytes[first];
    for (size_t cut = 0; cut < record; cut++) {
        play_afresh(4);
        store(first + cut, 1);
        assert_int_equal(positions_in_file(), kept);
        play(2);
        assert_true(positions_in_file() > kept);
    }
    for (size_t cut = 0; cut < HEADER; cut++) {
        store(cut, 1);
        assert_int_equal(play(2), first);
    }
}

TEST(joined_files_are_read_in_parts_within_the_same_memory) {
    const size_t size = play_afresh(400);
    const lesson few = fit_in(pile_arena(0));
    store(size, 40);
    const lesson many = fit_in(pile_arena(0));
    assert_int_equal(many.positions, 40 * few.positions);
    assert_in_range(many.memory, 1 << 20, (1 + 42) << 20);
    assert_int_equal(many.heap.live_bytes, 0);
}

static void expect_refusal(size_t size, bg_status status, const char *cause) {
    store(size, 1);
    const lesson l = fit_in(pile_arena(0));
    assert_status(l.status, status);
    assert_contains(l.error.message, cause);
    const bg_arena arena = pile_arena(2);
    assert_status(bg_self_play(&arena, &novice, path, NULL), status);
    assert_int_equal(load(), size);
}

TEST(a_foreign_newer_or_damaged_file_says_so_and_is_left_alone) {
    const size_t size = play_afresh(4);
    bytes[size - 6] ^= 1;
    expect_refusal(size, BG_ERROR_SYNTAX, "damaged at game 4");
    bytes[8] = 2;
    expect_refusal(size, BG_ERROR_UNSUPPORTED, "newer");
    bytes[3] = 'N';
    expect_refusal(size, BG_ERROR_SYNTAX, "not a file of libbitgames self-play games");
}

TEST(games_that_cannot_be_learnt_from_say_why) {
    play_afresh(4);
    breakthrough start = breakthrough_start;
    bg_arena arena = {
        .size = sizeof arena, .game = &breakthrough_rules, .start = &start, .games = 2};
    assert_contains(fit_in(arena).error.message, "another game");
    assert_memory_equal(&start, &breakthrough_start, sizeof start);
    const size_t size = load();
    assert_status(bg_self_play(&arena, &novice, path, NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_int_equal(load(), size);

    arena = pile_arena(0);
    arena.longest_game = 3;
    assert_status(fit_in(arena).status, BG_ERROR_LIMIT);
    store(HEADER, 1);
    assert_contains(fit_in(arena).error.message, "no position");
    remove(path);
    assert_status(fit_in(arena).status, BG_ERROR_IO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_as_documented),
        cmocka_unit_test(a_resumed_file_is_the_same_as_one_played_at_once),
        cmocka_unit_test(a_cut_anywhere_loses_only_the_last_game),
        cmocka_unit_test(joined_files_are_read_in_parts_within_the_same_memory),
        cmocka_unit_test(a_foreign_newer_or_damaged_file_says_so_and_is_left_alone),
        cmocka_unit_test(games_that_cannot_be_learnt_from_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
