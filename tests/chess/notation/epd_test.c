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
                                            {START " bm e4; 42;", "no opcode"},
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

TEST(each_allocation_may_fail) {
    start(FIELDS " id \"one\";");
    bg_epd_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_epd *other = NULL;
    for (size_t request = 1; request <= 2; request++) {
        heap.fail_at = heap.requests + request;
        assert_status(bg_epd_create(&options, &other), BG_ERROR_MEMORY);
        heap.fail_at = heap.requests + request;
        assert_status(bg_epd_clone(epd, &other), BG_ERROR_MEMORY);
    }
    heap.fail_at = heap.requests + 1;
    assert_status(bg_epd_parse(epd, position, START " bm e4;", NULL), BG_ERROR_MEMORY);
    heap.fail_at = heap.requests + 1;
    assert_status(bg_epd_set(epd, "noop", NULL, 0), BG_ERROR_MEMORY);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_lines_are_written_cleanly),
        cmocka_unit_test(operations_can_be_read_and_changed),
        cmocka_unit_test(a_bad_line_changes_nothing),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
