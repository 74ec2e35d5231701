/* Reading on several threads gives what reading on one does. */
#include "chess/pgn/helpers.h"

#include <stdatomic.h>
#include <stdlib.h>

#define TAGS "[Event \"Club\"]\n[White \"Ash, Al\"]\n[Result \"1-0\"]\n\n"

/* All that could mislead a thread that starts in the middle of a file. */
static const char *const oddities[] = {
    TAGS "1. e4 {quoted:\n\n" TAGS "1. d4 d5 1-0\n\n" TAGS "1. c4 1-0\n\n} e5 1-0\n\n",
    TAGS "1. e4 {never closed\n\n",
    TAGS "1. e4 e5 2. Ke3 Nc6 1-0\n\n",
    TAGS "1. e4 (1. d4 {or} d5) e5 $1 0-1\n{afterword}\n\n",
    TAGS "1. e4 e5\n\n",
    TAGS "1. e4 1-0 e5 Nf3\n\n",
    TAGS,
    "1. d4 d5 *\n\n",
    "A title\n% an escape\n\n",
    "[Event \"One line\"] 1. e4 * [Event \"And its next\"] 1. Ke2 *\n",
    "[Event \"Caf\xE9\"]\r\n\r\n1. f3 e5 *\r\n\r\n",
    "[Event \"Odd\"]\n[White Elo \"1510\"]\n\n1. g3 *\n\n",
    "[Event \"Set up\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\"]\n\n9... Kf7 10. O-O-O *\n\n",
    "[Event \"Diagram\"]\n[FEN \"8/p7/8/8/8/8/P7/8 w - - 0 1\"]\n\n{no kings} *\n\n",
    "[Event \"Bad FEN\"]\n[FEN \"8/8\"]\n\n1. e4 *\n\n",
};

static char file[600000];

static size_t write_random_game(char *text, uint64_t *seed) {
    bg_chess *position = NULL;
    bg_pgn *game = NULL;
    assert_ok(bg_chess_create(NULL, &position));
    bg_move moves[BG_CHESS_MAX_MOVES];
    for (size_t plies = test_random_below(seed, 60), count;
         plies-- > 0 && (count = bg_chess_moves(position, moves, COUNT(moves)));)
        assert_ok(bg_chess_play(position, moves[test_random_below(seed, count)]));
    size_t length = 0;
    assert_ok(bg_pgn_create(NULL, &game));
    assert_ok(bg_pgn_set_history(game, position));
    assert_ok(bg_pgn_write(game, text, 1000, &length));
    bg_pgn_destroy(game);
    bg_chess_destroy(position);
    return length;
}

static size_t write_file(uint64_t seed, size_t one_odd_in) {
    size_t length = 0;
    while (length + 1000 < sizeof file) {
        const size_t draw = test_random_below(&seed, one_odd_in * COUNT(oddities));
        length += draw < COUNT(oddities) ? (size_t)sprintf(file + length, "%s", oddities[draw])
                                         : write_random_game(file + length, &seed);
    }
    return length;
}

static void take_down(void *last, const bg_error *warning) {
    *(bg_error *)last = *warning;
}

static void assert_same_error(const bg_error *one, const bg_error *other) {
    assert_string_equal(one->message, other->message);
    assert_int_equal(one->line, other->line);
    assert_int_equal(one->column, other->column);
}

static void assert_same_game(bg_pgn_reader *const readers[2], const bg_pgn *const games[2]) {
    char *texts[2] = {text_of(games[0]), text_of(games[1])};
    assert_string_equal(texts[0], texts[1]);
    test_free(texts[0]);
    test_free(texts[1]);
    const bg_chess *one = bg_pgn_reader_position(readers[0]);
    const bg_chess *other = bg_pgn_reader_position(readers[1]);
    assert_int_equal(bg_chess_hash(one), bg_chess_hash(other));
    assert_int_equal(bg_chess_plies(one), bg_chess_plies(other));
    assert_int_equal(bg_pgn_reader_line(readers[0]), bg_pgn_reader_line(readers[1]));
}

/* Reads the file on one thread and on several, and takes only the tags of every hundredth game. */
static void compare(size_t length, bg_pgn_reader_options options) {
    bg_pgn_reader *readers[2];
    bg_error errors[2] = {0}, warnings[2] = {0};
    options.size = sizeof options;
    options.warn = take_down;
    for (size_t i = 0; i < 2; i++, options.threads = 1) {
        options.context = &warnings[i];
        assert_ok(bg_pgn_open_memory(file, length, &options, &readers[i], NULL));
    }
    size_t count = 0;
    for (bg_status status = BG_OK; status != BG_END; count++) {
        const bg_pgn *games[2];
        bg_status (*read)(bg_pgn_reader *, const bg_pgn **, bg_error *) =
            count % 100 == 99 ? bg_pgn_read_tags : bg_pgn_read;
        status = read(readers[0], &games[0], &errors[0]);
        assert_status(read(readers[1], &games[1], &errors[1]), status);
        assert_same_error(&errors[0], &errors[1]);
        assert_same_error(&warnings[0], &warnings[1]);
        assert_same_game(readers, games);
    }
    assert_true(count > 1000);
    bg_pgn_reader_destroy(readers[0]);
    bg_pgn_reader_destroy(readers[1]);
}

TEST(games_errors_and_warnings_come_in_order) {
    compare(write_file(1, 10), (bg_pgn_reader_options){.threads = 2});
    compare(write_file(2, 1), (bg_pgn_reader_options){.threads = 3});
    compare(write_file(3, 2),
            (bg_pgn_reader_options){.threads = 2, .main_line_only = true, .cut_at_bad_move = true});
}

TEST(a_game_may_be_longer_than_any_piece) {
    const size_t length = write_file(4, 100);
    char *comment = strstr(file + 20000, "1. ");
    memset(comment, 'x', 200000);
    comment[0] = '{';
    comment[200000] = '}';
    compare(length, (bg_pgn_reader_options){.threads = 2});
}

static atomic_int requests_left, live_blocks;

static void *allocate_sparingly(void *context, size_t size) {
    (void)context;
    if (requests_left-- <= 0)
        return NULL;
    live_blocks++;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    (void)context;
    (void)size;
    live_blocks--;
    free(block);
}

TEST(a_reader_may_run_out_of_memory_or_be_left_early) {
    const size_t length = write_file(5, 10);
    const bg_pgn_reader_options options = {
        .size = sizeof options, .allocator = {allocate_sparingly, release, NULL}, .threads = 2};
    for (int requests = 0; requests < 5000; requests += 1 + requests / 4) {
        requests_left = requests;
        bg_pgn_reader *reader = NULL;
        const bg_pgn *game = NULL;
        if (bg_pgn_open_memory(file, length, &options, &reader, NULL) == BG_OK)
            for (int i = 0; i < 50; i++)
                assert_int_not_equal(bg_pgn_read(reader, &game, NULL), BG_END);
        bg_pgn_reader_destroy(reader);
        assert_int_equal(live_blocks, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_errors_and_warnings_come_in_order),
        cmocka_unit_test(a_game_may_be_longer_than_any_piece),
        cmocka_unit_test(a_reader_may_run_out_of_memory_or_be_left_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
