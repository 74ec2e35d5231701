#include "support/test.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\n"

static char text[1 << 17];

static bg_gomoku *new_board(const char *moves) {
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    return board;
}

static const char *history_of(const bg_gomoku *board) {
    assert_ok(bg_gomoku_write_history(board, text, sizeof text, NULL));
    return text;
}

static bg_gomoku_record read_into(bg_gomoku *board, const char *data) {
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_error error;
    if (bg_gomoku_read_record(board, data, strlen(data), NULL, &record, &error) != BG_OK)
        fail_msg("%s: %s", data, error.message);
    return record;
}

TEST(every_format_and_spelling_gives_the_same_game) {
    static const struct {
        bg_gomoku_format format;
        const char *data;
    } forms[] = {{BG_GOMOKU_MOVE_STRING, "b14h8i9"},
                 {BG_GOMOKU_MOVE_STRING, "\uFEFF# remark\r\n1. B14, H8\r\n2. I9\r\n\x1A"},
                 {BG_GOMOKU_PSQ, PSQ "2,2,0\n8,8,1500\n9,7,20\n"},
                 {BG_GOMOKU_PSQ, "Title\r\n piskvorky 15X15\r\n\r\n2, 2, "
                                 "0\r\n8;8;1\r\n\r\n9\t7\t2,\r\na.zip\r\nb.zip\r\n-1\r\n1,0"},
                 {BG_GOMOKU_PSQ, PSQ "2,2\r8,8\r9,7\r-1\r0,league"},
                 {BG_GOMOKU_SGF, "(;FF[4]GM[4]SZ[15];B[bb];W[hh];B[ig])"},
                 {BG_GOMOKU_SGF, "Title (x)\n( ;C[a \\] ) ;W[aa\\]]RU[Gomoku]\n;B "
                                 "[BB](;White[hh];b[ig](;C[])) (;W[aa]))\nend"},
                 {BG_GOMOKU_OFFSETS, "-6,-6, 0,0, 1,-1\n"},
                 {BG_GOMOKU_OFFSETS, "Openings of 2024, 15x15\n```\n−6,−6 0,0;+1,-1,\r\n,,\n```"}};
    for (size_t i = 0; i < COUNT(forms); i++) {
        bg_gomoku *board = new_board("a1");
        bg_gomoku_record record = read_into(board, forms[i].data);
        assert_string_equal(history_of(board), "b14h8i9");
        assert_true(record.format == forms[i].format && record.count == 1);
        assert_int_equal(bg_gomoku_get_rule(board), BG_GOMOKU_OUTER_OPEN);
        bg_gomoku_destroy(board);
    }
    bg_gomoku *board = new_board("");
    assert_ok(bg_gomoku_read_record(board,
                                    "\xFF\xFE"
                                    "b\0"
                                    "2\0",
                                    6, NULL, NULL, NULL));
    assert_string_equal(history_of(board), "b2");
    assert_status(bg_gomoku_read_record(board, "b2\0h8", 5, NULL, NULL, NULL), BG_ERROR_SYNTAX);
    bg_gomoku_destroy(board);
}

TEST(the_rule_and_size_come_from_the_record) {
    bg_gomoku *board = new_board("");
    read_into(board, "0,0");
    assert_int_equal(bg_gomoku_get_rule(board), BG_GOMOKU_FREESTYLE);
    bg_gomoku_record record =
        read_into(board, "Piskvorky 20x20, 1:1, 0\n20,1,0\nAnn\nB\xF6\n-1\n2,Standard");
    assert_true(bg_gomoku_size(board) == 20 && bg_gomoku_get_rule(board) == BG_GOMOKU_STANDARD);
    assert_string_equal(history_of(board), "t20");
    assert_true(strcmp(record.white, "Bö") == 0 && record.result == BG_WHITE_WINS);
    read_into(board, "(;RU[0];B[tt];W[])");
    assert_string_equal(history_of(board), "t1--");
    read_into(board, "(;RU[Outer-Open]SZ[9:9];B[aa];W[tt])");
    assert_string_equal(history_of(board), "a9--");

    bg_gomoku_record_options options = {.size = sizeof options, .keep_rule = true};
    assert_ok(bg_gomoku_read_record(board, "(;RU[4])", 8, &options, NULL, NULL));
    assert_status(bg_gomoku_read_record(board, "0,0", 3, &options, NULL, NULL),
                  BG_ERROR_ILLEGAL_MOVE);
    bg_gomoku_destroy(board);
}

TEST(collections) {
    static const char *const lists[] = {"-7,7\n\n9,9,9\n-6,6\n", "(;B[ao])(;B[?] ?)\n(;B[bn])"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        bg_gomoku *board = new_board("");
        assert_int_equal(read_into(board, lists[i]).count, 3);
        assert_string_equal(history_of(board), "a1");
        bg_gomoku_record_options options = {.size = sizeof options, .index = 2};
        assert_ok(bg_gomoku_read_record(board, lists[i], strlen(lists[i]), &options, NULL, NULL));
        options.index = 3;
        assert_status(
            bg_gomoku_read_record(board, lists[i], strlen(lists[i]), &options, NULL, NULL), BG_END);
        assert_string_equal(history_of(board), "b2");
        bg_gomoku_destroy(board);
    }
}

TEST(faults_have_a_cause_and_a_line_and_change_nothing) {
    static const struct {
        const char *data, *cause;
        bg_status status;
        uint64_t line;
    } faults[] = {{PSQ "2,2,0\n2,2,0", "b14", BG_ERROR_ILLEGAL_MOVE, 3},
                  {PSQ "2,2,0\n0,2,0", "off the board", BG_ERROR_ILLEGAL_MOVE, 3},
                  {PSQ "2,2,0\n8,x,0\n9,9,0", "'8,x,0'", BG_ERROR_SYNTAX, 3},
                  {PSQ "2,2,0\nnote\n9,9,0", "'note'", BG_ERROR_SYNTAX, 3},
                  {PSQ "2,2,0\n8,9", "'8,9'", BG_ERROR_SYNTAX, 3},
                  {PSQ "-1\n1,Caro15", "'Caro15'", BG_ERROR_UNSUPPORTED, 3},
                  {"Piskvorky 15x20", "15x20", BG_ERROR_UNSUPPORTED, 1},
                  {"Piskvorky 15", "no size", BG_ERROR_SYNTAX, 1},
                  {"(;GM[1])", "another game", BG_ERROR_UNSUPPORTED, 1},
                  {"(;SZ[99])", "99x99", BG_ERROR_UNSUPPORTED, 1},
                  {"(;SZ[x])", "not a size", BG_ERROR_SYNTAX, 1},
                  {"(;B[bb]\n;B[cc])", "other side", BG_ERROR_ILLEGAL_MOVE, 2},
                  {"(;B[h8])", "not a cell", BG_ERROR_SYNTAX, 1},
                  {"(;AB[a])", "not a cell", BG_ERROR_SYNTAX, 1},
                  {"(;AB[zz])", "off the board", BG_ERROR_POSITION, 1},
                  {"(;B[bb];AW[cc])", "after the first move", BG_ERROR_UNSUPPORTED, 1},
                  {"(;B[bb];W[cc]", "ends before", BG_ERROR_SYNTAX, 1},
                  {"(;B[bb];W[cc", "no ']'", BG_ERROR_SYNTAX, 1},
                  {"(;B bb)", "property", BG_ERROR_SYNTAX, 1},
                  {"(;RU[0]AB[aa:ea]AW[ab:eb])", "five", BG_ERROR_POSITION, 1},
                  {"0,0, 1", "'1'", BG_ERROR_SYNTAX, 1},
                  {"Title\nn/a,0, 1,0\n0,0", "'n/a,0", BG_ERROR_SYNTAX, 2},
                  {"1,x\n0,0", "'1,x'", BG_ERROR_SYNTAX, 1},
                  {"0,0, 8,0", "off the board", BG_ERROR_ILLEGAL_MOVE, 1},
                  {"b2\nh8h8", "h8", BG_ERROR_ILLEGAL_MOVE, 2},
                  {"PK\3\4", "compressed", BG_ERROR_UNSUPPORTED, 0}};
    bg_gomoku *board = new_board("a1");
    for (size_t i = 0; i < COUNT(faults); i++) {
        bg_error error;
        const char *data = faults[i].data;
        assert_status(bg_gomoku_read_record(board, data, strlen(data), NULL, NULL, &error),
                      faults[i].status);
        assert_contains(error.message, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
        assert_string_equal(history_of(board), "a1");
    }
    bg_gomoku_destroy(board);
}

TEST(what_is_written) {
    bg_gomoku *board = new_board("b14h8");
    bg_gomoku_record record = {.size = sizeof record,
                               .format = BG_GOMOKU_SGF,
                               .result = BG_DRAW,
                               .black = "a];W[aa]\\\033",
                               .white = "1,2,3\n4,5,6"};
    assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
    assert_string_equal(text, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[outer-open]PB[a\\];W[aa\\]\\\\]"
                              "PW[1,2,3 4,5,6]RE[0]\n;B[bb];W[hh])\n");
    assert_string_equal(read_into(board, text).black, "a];W[aa]\\");
    record.format = BG_GOMOKU_PSQ;
    assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
    assert_string_equal(text, PSQ "2,2,1\n8,8,1\na];W[aa]\\\n_1,2,3 4,5,6\n-1\n0,Outer-open\n");

    read_into(board, "(;AB[aa:ba][hh]AW[cc]AE[hh]RU[1])");
    assert_status(bg_gomoku_write_record(board, &record, text, sizeof text, NULL),
                  BG_ERROR_UNSUPPORTED);
    record = (bg_gomoku_record){.size = sizeof record, .format = BG_GOMOKU_SGF};
    assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
    assert_string_equal(text, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[1]\nAB[aa][ba]\nAW[cc]PL[W])\n");
    read_into(board, "(;AB[aa]PL[B])");
    assert_int_equal(bg_gomoku_side_to_move(board), BG_BLACK);
    bg_gomoku_destroy(board);
}

TEST(random_games_survive_a_round_trip) {
    uint64_t seed = 5;
    for (int game = 0; game < 72; game++) {
        bg_gomoku_options options = {.size = sizeof options,
                                     .rule = (bg_gomoku_rule)(game / 18),
                                     .board_size = 5 + game % 18};
        bg_gomoku *board = NULL, *copy = new_board("");
        assert_ok(bg_gomoku_create(&options, &board));
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        for (size_t count; (count = bg_gomoku_moves(board, moves, COUNT(moves)));)
            assert_ok(bg_gomoku_play(board, moves[test_random_below(&seed, count)]));
        /* A move string comes last, since it needs the size and rule that the others bring. */
        for (int format = BG_GOMOKU_SGF; format >= BG_GOMOKU_MOVE_STRING; format--) {
            bg_gomoku_record record = {.size = sizeof record, .format = (bg_gomoku_format)format};
            assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
            assert_int_equal(read_into(copy, text).result, bg_gomoku_result(board));
            assert_int_equal(bg_gomoku_hash(copy), bg_gomoku_hash(board));
            assert_int_equal(bg_gomoku_last_move(copy), bg_gomoku_last_move(board));
        }
        bg_gomoku_destroy(board);
        bg_gomoku_destroy(copy);
    }
}

TEST(pictures) {
    bg_gomoku *board = new_board("a1 h8 a2 h9 a3 h10 a4 --");
    bg_svg_mark ring = {bg_gomoku_cell(14, 14), bg_gomoku_cell(14, 14), 0};
    bg_svg_options options = {.size = sizeof options,
                              .marks = &ring,
                              .mark_count = 1,
                              .move_numbers = true,
                              .threats = true};
    assert_ok(bg_gomoku_write_svg(board, &options, text, sizeof text, NULL));
    assert_contains(text, "#black\" x=\"50\" y=\"1450\"");
    assert_contains(text, "#white\" x=\"750\" y=\"750\"");
    assert_contains(text, "<text x=\"50\" y=\"1166\" font-size=\"46\" fill=\"#fffdf6\">7<");
    assert_contains(text, "<text x=\"50\" y=\"1062\" font-size=\"34\" fill=\"#fffdf6\">5<");
    assert_contains(text, "cx=\"1450\" cy=\"50\"");
    assert_null(strstr(text, "#last"));
    assert_ok(bg_gomoku_play_text(board, "a5", NULL));
    assert_ok(bg_gomoku_write_svg(board, NULL, text, sizeof text, NULL));
    assert_contains(text, "#last\" x=\"50\" y=\"1450\"");
    ring.to = bg_gomoku_cell(15, 0);
    assert_status(bg_gomoku_write_svg(board, &options, text, sizeof text, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_write_svg(board, NULL, text, 99, NULL), BG_ERROR_BUFFER);
    assert_status(bg_gomoku_write_svg(NULL, NULL, text, 99, NULL), BG_ERROR_ARGUMENT);
    bg_gomoku_destroy(board);
}

TEST(each_allocation_may_fail) {
    test_heap heap = {0};
    bg_gomoku_options options = {
        .size = sizeof options, .rule = BG_GOMOKU_FREESTYLE, .allocator = test_allocator(&heap)};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    char passes[2 * BG_GOMOKU_MAX_PLIES + 2];
    memset(passes, '-', sizeof passes);
    assert_status(bg_gomoku_read_record(board, passes, sizeof passes, NULL, NULL, NULL),
                  BG_ERROR_LIMIT);
    for (size_t request = 1;; request++) {
        heap.fail_at = heap.requests + request;
        bg_status status =
            bg_gomoku_read_record(board, passes, sizeof passes - 2, NULL, NULL, NULL);
        if (status == BG_OK)
            break;
        assert_status(status, BG_ERROR_MEMORY);
        assert_int_equal(bg_gomoku_plies(board), 0);
    }
    heap.fail_at = 0;
    assert_ok(bg_gomoku_play_null(board));
    assert_status(bg_gomoku_write_record(board, NULL, text, sizeof text, NULL), BG_ERROR_LIMIT);
    bg_gomoku_destroy(board);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(bad_arguments) {
    bg_gomoku *board = new_board("a1");
    bg_gomoku_record unsized = {0}, record = {.size = sizeof record, .format = (bg_gomoku_format)5};
    bg_status refusals[] = {
        bg_gomoku_read_record(NULL, "", 0, NULL, NULL, NULL),
        bg_gomoku_read_record(board, NULL, 1, NULL, NULL, NULL),
        bg_gomoku_read_record(board, "", 0, NULL, &unsized, NULL),
        bg_gomoku_read_record(board, "", 0, &(bg_gomoku_record_options){0}, NULL, NULL),
        bg_gomoku_write_record(NULL, NULL, text, 9, NULL),
        bg_gomoku_write_record(board, &unsized, text, 9, NULL),
        bg_gomoku_write_record(board, &record, text, 9, NULL)};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_status(refusals[i], BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_read_record(board, "", BG_GOMOKU_MAX_RECORD + 1, NULL, NULL, NULL),
                  BG_ERROR_LIMIT);
    record.format = BG_GOMOKU_OFFSETS;
    assert_status(bg_gomoku_write_record(board, &record, text, 99, NULL), BG_ERROR_UNSUPPORTED);
    record.format = BG_GOMOKU_SGF;
    assert_status(bg_gomoku_write_record(board, &record, text, 9, NULL), BG_ERROR_BUFFER);
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_spelling_gives_the_same_game),
        cmocka_unit_test(the_rule_and_size_come_from_the_record),
        cmocka_unit_test(collections),
        cmocka_unit_test(faults_have_a_cause_and_a_line_and_change_nothing),
        cmocka_unit_test(what_is_written),
        cmocka_unit_test(random_games_survive_a_round_trip),
        cmocka_unit_test(pictures),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
