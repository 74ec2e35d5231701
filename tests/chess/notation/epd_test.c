#include "chess/notation/helpers.h"

#define FIELDS "6k1/5ppp/8/8/8/8/8/R3K3 w Q -"

static bg_epd *epd;
static bg_chess *position;
static test_heap heap;

static void start(const char *line) {
    heap = (test_heap){0};
    bg_epd_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    assert_ok(bg_epd_create(&options, &epd));
    position = new_position(START, false);
    assert_ok(bg_epd_parse(epd, position, line, NULL));
}

/* Checks how the record is written, and frees it. */
static void finish(const char *line) {
    char text[256];
    assert_ok(bg_epd_write(epd, position, text, sizeof text, NULL));
    assert_string_equal(text, line);
    bg_epd_destroy(epd);
    bg_chess_destroy(position);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(untidy_lines_are_written_cleanly) {
    static const char *const cases[][2] = {
        {FIELDS, FIELDS},
        {"\uFEFF" FIELDS "  bm  Ra8#  O-O-O;id \"a; b\"\r\n",
         FIELDS " bm Ra8# O-O-O; id \"a; b\";"},
        {FIELDS " 3 40 ;D1 20 ;D2 400", FIELDS " D1 20; D2 400; hmvc 3; fmvn 40;"},
        {FIELDS " bm #1; 00:00; Duals(2);", FIELDS " bm #1; noop \"00:00\"; noop \"Duals(2)\";"},
        {FIELDS "; 1'5\" @ C1/R0 ; \"a; b\"", FIELDS " noop \"1'5\\\" @ C1/R0\"; noop \"a; b\";"},
        {FIELDS " PV: a1a8; v=32000; hmvc=2", FIELDS " PV a1a8; v 32000; hmvc 2;"},
        {FIELDS " fmvn 40; noop; hmvc 3;;", FIELDS " noop; hmvc 3; fmvn 40;"},
        {FIELDS " id “caf\xE9”; c0 \"\";", FIELDS " id \"café\"; c0 \"\";"},
        {FIELDS " c0 \"a \\\"b\\\" \\\\ \\n\033\";", FIELDS " c0 \"a \\\"b\\\" \\\\ \\\\n \";"},
        {FIELDS " c0 \"the \"best\"\";", FIELDS " c0 \"the \\\"best\\\"\";"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t form = 0; form < 2; form++) {
            start(cases[i][form]);
            finish(cases[i][1]);
        }
    }
}

TEST(operations_can_be_read_and_changed) {
    start(FIELDS " bm Ra8#, Kd2; id \"one\"; pv 1. Ra7 h6 2. Rxf7; am Ra9;");
    assert_string_equal(bg_epd_opcode(epd, 1), "id");
    assert_null(bg_epd_opcode(epd, 4));
    assert_string_equal(bg_epd_operand(epd, "id", 0), "one");
    assert_null(bg_epd_operand(epd, "id", 1));
    assert_null(bg_epd_operand(epd, "ce", 0));

    bg_move moves[3];
    size_t count = 0;
    assert_ok(bg_epd_moves(epd, "bm", position, moves, 1, &count, NULL));
    assert_true(count == 2 && moves[0] == move_of(position, "a1a8"));
    assert_ok(bg_epd_moves(epd, "pv", position, moves, 3, &count, NULL));
    assert_int_equal(count, 3);
    assert_string_equal(spelt(position, moves[2], BG_CHESS_UCI), "a7f7");
    assert_ok(bg_epd_moves(epd, "sm", position, NULL, 0, &count, NULL));
    assert_int_equal(count, 0);
    assert_status(bg_epd_moves(epd, "am", position, moves, 3, &count, NULL), BG_ERROR_SYNTAX);

    assert_ok(bg_epd_set(epd, "bm", (const char *[]){"Ra8#"}, 1));
    assert_ok(bg_epd_set(epd, "c0", (const char *[]){bg_epd_operand(epd, "id", 0)}, 1));
    assert_ok(bg_epd_set(epd, "Note", (const char *[]){"a;\nb", "c"}, 2));
    assert_ok(bg_epd_remove(epd, "pv"));
    assert_ok(bg_epd_remove(epd, "am"));
    assert_ok(bg_epd_remove(epd, "am"));
    bg_epd *original = epd;
    assert_ok(bg_epd_clone(original, &epd));
    bg_epd_destroy(original);
    finish(FIELDS " bm Ra8#; id \"one\"; c0 \"one\"; Note \"a; b\" c;");
}

TEST(a_bad_line_changes_nothing) {
    static const char *const faults[][2] = {{START " id \"open;", "closing quote"},
                                            {START " bm e4; " START, "second position"},
                                            {START "; \"open", "closing quote"},
                                            {START " hmvc x;", "no count"},
                                            {START " id a;\n" START, "second line"},
                                            {"8/8/8/8/8/8/8/8 w - - id a;", "no king"},
                                            {"", "empty"}};
    start(FIELDS " id \"one\";");
    for (size_t i = 0; i < COUNT(faults); i++) {
        bg_error error;
        assert_true(bg_epd_parse(epd, position, faults[i][0], &error) != BG_OK);
        assert_contains(error.message, faults[i][1]);
    }
    char *huge = test_calloc(BG_EPD_MAX_TEXT + 100, 1);
    memset(huge, 'x', BG_EPD_MAX_TEXT + 99);
    assert_status(bg_epd_set(epd, "c0", (const char *[]){huge}, 1), BG_ERROR_LIMIT);
    huge[snprintf(huge, 99, "%s c0", START)] = ' ';
    assert_status(bg_epd_parse(epd, position, huge, NULL), BG_ERROR_LIMIT);
    test_free(huge);
    finish(FIELDS " id \"one\";");
}

TEST(bad_arguments) {
    start(FIELDS);
    size_t count = 0;
    char text[sizeof FIELDS - 1];
    bg_epd *other = NULL;
    bg_status refusals[] = {bg_epd_create(NULL, NULL),
                            bg_epd_create(&(bg_epd_options){0}, &other),
                            bg_epd_clone(NULL, &other),
                            bg_epd_clone(epd, NULL),
                            bg_epd_parse(NULL, position, START, NULL),
                            bg_epd_parse(epd, NULL, START, NULL),
                            bg_epd_parse(epd, position, NULL, NULL),
                            bg_epd_write(NULL, position, NULL, 0, NULL),
                            bg_epd_write(epd, NULL, NULL, 0, NULL),
                            bg_epd_moves(NULL, "bm", position, NULL, 0, &count, NULL),
                            bg_epd_moves(epd, NULL, position, NULL, 0, &count, NULL),
                            bg_epd_moves(epd, "bm", NULL, NULL, 0, &count, NULL),
                            bg_epd_moves(epd, "bm", position, NULL, 0, NULL, NULL),
                            bg_epd_set(NULL, "id", NULL, 0),
                            bg_epd_set(epd, NULL, NULL, 0),
                            bg_epd_set(epd, "a b", NULL, 0),
                            bg_epd_set(epd, "hmvc", NULL, 0),
                            bg_epd_set(epd, "id", NULL, 1),
                            bg_epd_remove(NULL, "id"),
                            bg_epd_remove(epd, NULL)};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_status(refusals[i], BG_ERROR_ARGUMENT);
    assert_null(bg_epd_opcode(NULL, 0));
    assert_null(bg_epd_operand(NULL, "id", 0));
    assert_null(bg_epd_operand(epd, NULL, 0));
    assert_status(bg_epd_write(epd, position, text, sizeof text, &count), BG_ERROR_BUFFER);
    assert_int_equal(count, sizeof text);
    bg_epd_destroy(NULL);
    finish(FIELDS);
}

TEST(a_mate_distance_is_named_and_its_line_is_played) {
    start(FIELDS " bm #-2; PV: a1a7 h7h6;");
    size_t count = 0;
    bg_error error;
    assert_string_equal(bg_epd_operand(epd, "bm", 0), "#-2");
    assert_status(bg_epd_moves(epd, "bm", position, NULL, 0, &count, &error), BG_ERROR_SYNTAX);
    assert_contains(error.message, "mate distance");
    assert_ok(bg_epd_moves(epd, "PV", position, NULL, 0, &count, NULL));
    assert_int_equal(count, 2);
    finish(FIELDS " bm #-2; PV a1a7 h7h6;");
}

TEST(the_first_of_equal_opcodes_is_the_one_that_is_read_and_changed) {
    start(FIELDS " z 1; a 2; z 3; z 4;");
    assert_string_equal(bg_epd_operand(epd, "z", 0), "1");
    assert_ok(bg_epd_remove(epd, "z"));
    assert_ok(bg_epd_set(epd, "z", (const char *[]){"5"}, 1));
    finish(FIELDS " a 2; z 5; z 4;");
}

TEST(removed_and_replaced_text_does_not_count_towards_the_limit) {
    start(FIELDS);
    char *large = test_calloc(BG_EPD_MAX_TEXT, 1);
    memset(large, 'x', BG_EPD_MAX_TEXT * 2 / 3);
    assert_ok(bg_epd_set(epd, "c0", (const char *[]){large}, 1));
    assert_ok(bg_epd_set(epd, "c0", (const char *[]){large}, 1));
    assert_status(bg_epd_set(epd, "c1", (const char *[]){large}, 1), BG_ERROR_LIMIT);
    assert_ok(bg_epd_remove(epd, "c0"));
    assert_ok(bg_epd_set(epd, "c1", (const char *[]){large}, 1));
    assert_ok(bg_epd_remove(epd, "c1"));
    test_free(large);
    finish(FIELDS);
}

static void change_at_random(uint64_t *seed) {
    static const char *const opcodes[] = {"a",     "bm",  "c0", "w",  "id", "noop",
                                          "moves", "x_1", "D1", "e3", "KQ"};
    static const char *const bits[] = {"x",    "7", " ",      ";", "\"", "\\", "“", "”", "\n",
                                       "\xA0", "é", "\uFEFF", ":", "=",  "_",  "'", "/"};
    char operands[2][32];
    for (size_t i = 0; i < COUNT(operands); i++) {
        int length = 0;
        operands[i][0] = '\0';
        for (size_t left = test_random_below(seed, 5); left > 0; left--)
            length +=
                sprintf(operands[i] + length, "%s", bits[test_random_below(seed, COUNT(bits))]);
    }
    const char *opcode = opcodes[test_random_below(seed, COUNT(opcodes))];
    size_t count = test_random_below(seed, 4);
    if (count == 3)
        assert_ok(bg_epd_remove(epd, opcode));
    else
        assert_ok(bg_epd_set(epd, opcode, (const char *[]){operands[0], operands[1]}, count));
    assert_int_equal(bg_epd_operand(epd, opcode, 0) != NULL, count == 1 || count == 2);
}

static void assert_same_operations(const bg_epd *one, const bg_epd *other) {
    size_t i = 0;
    for (const char *opcode; (opcode = bg_epd_opcode(one, i)); i++) {
        assert_string_equal(bg_epd_opcode(other, i), opcode);
        size_t k = 0;
        for (const char *operand; (operand = bg_epd_operand(one, opcode, k)); k++)
            assert_string_equal(bg_epd_operand(other, opcode, k), operand);
        assert_null(bg_epd_operand(other, opcode, k));
    }
    assert_null(bg_epd_opcode(other, i));
}

TEST(whatever_is_written_is_read_again) {
    static const char *const starts[] = {
        START, "rrk3rr/pp4pp/8/8/8/8/PP4PP/RRK3RR w GBgb - 999999990 999999990",
        "R3k2R/1p6/8/2P5/8/8/8/4K3 b - - 999999 999999"};
    uint64_t seed = 5;
    start(FIELDS);
    bg_epd *read = NULL;
    assert_ok(bg_epd_create(NULL, &read));
    for (size_t game = 0; game < 30; game++) {
        const char *fen = starts[game % COUNT(starts)];
        bool chess960 = game % COUNT(starts) == 1;
        bg_chess *played = new_position(fen, chess960), *copy = new_position(fen, chess960);
        for (int ply = 0; ply < 100 && play_at_random(played, &seed); ply++) {
            char text[2048], played_fen[BG_CHESS_FEN_CAPACITY];
            if (ply % 7 == 0)
                bg_chess_play_null(played);
            change_at_random(&seed);
            assert_ok(bg_chess_write_fen(played, played_fen, sizeof played_fen));
            assert_ok(bg_chess_set_fen(copy, played_fen, NULL));
            assert_int_equal(bg_chess_hash(copy), bg_chess_hash(played));
            assert_ok(bg_epd_write(epd, played, text, sizeof text, NULL));
            assert_ok(bg_epd_parse(read, copy, text, NULL));
            assert_string_equal(fen_of(copy), played_fen);
            assert_same_operations(epd, read);
        }
        bg_chess_destroy(played);
        bg_chess_destroy(copy);
    }
    bg_epd_destroy(read);
    assert_ok(bg_epd_parse(epd, position, FIELDS, NULL));
    finish(FIELDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_lines_are_written_cleanly),
        cmocka_unit_test(operations_can_be_read_and_changed),
        cmocka_unit_test(a_bad_line_changes_nothing),
        cmocka_unit_test(bad_arguments),
        cmocka_unit_test(a_mate_distance_is_named_and_its_line_is_played),
        cmocka_unit_test(the_first_of_equal_opcodes_is_the_one_that_is_read_and_changed),
        cmocka_unit_test(removed_and_replaced_text_does_not_count_towards_the_limit),
        cmocka_unit_test(whatever_is_written_is_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
