/* What tournaments, sites and other programs write. */
#include "records/helpers.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define EVEN PSQ "8,8,0\n9,7,0\n6,9,120\n7,7,0\n"
#define ODD PSQ "8,8,0\n9,7,0\n6,9,0\n7,7,1840\n"
#define UNTIMED PSQ "8,8,0\n9,7,0\n6,9,0\n"
#define NAMES "Aspen\nBirch\n-1\n"
#define FIVE ";B[fh];W[fi];B[gh];W[gi];B[hh];W[hi];B[ih];W[ii];B[jh]"

typedef struct reading {
    bg_status status;
    bg_gomoku_record record;
    bg_gomoku_rule rule;
    int size;
    char moves[256], warnings[WARNINGS_CAPACITY];
    bg_error error;
} reading;

/* It lasts until the next call. With `keep_rule`, the rule is freestyle. */
static const reading *read_with(const char *data, bg_gomoku_record_options options) {
    static reading r;
    r = (reading){.record = BG_INIT(bg_gomoku_record)};
    options.size = sizeof options;
    options.warn = note_warning;
    options.context = r.warnings;
    bg_gomoku_options rules = {.size = sizeof rules, .rule = BG_GOMOKU_FREESTYLE};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&rules, &board));
    r.status = bg_gomoku_read_record(board, data, strlen(data), &options, &r.record, &r.error);
    r.rule = bg_gomoku_get_rule(board);
    r.size = bg_gomoku_size(board);
    assert_ok(bg_gomoku_write_history(board, r.moves, sizeof r.moves, NULL));
    bg_gomoku_destroy(board);
    return &r;
}

static const reading *read_well(const char *data) {
    const reading *r = read_with(data, (bg_gomoku_record_options){0});
    if (r->status != BG_OK)
        fail_msg("%s: %s", data, r->error.message);
    return r;
}

static void assert_refused(const char *data, bool keep_rule, const char *cause) {
    const reading *r = read_with(data, (bg_gomoku_record_options){.keep_rule = keep_rule});
    assert_status(r->status, BG_ERROR_UNSUPPORTED);
    assert_contains(r->error.message, cause);
}

TEST(results) {
    static const struct {
        const char *data;
        bg_result result;
    } cases[] = {{EVEN NAMES "1,Freestyle15", BG_BLACK_WINS},
                 {EVEN NAMES "2,Standard", BG_WHITE_WINS},
                 {EVEN NAMES "0,standard", BG_DRAW},
                 {EVEN NAMES, BG_ONGOING},
                 {ODD NAMES "1,Freestyle15", BG_WHITE_WINS},
                 {ODD NAMES "2,Fastgame", BG_BLACK_WINS},
                 {ODD NAMES "1,Standard_Swap2", BG_BLACK_WINS},
                 {ODD NAMES "0,Fastgame", BG_DRAW},
                 {UNTIMED NAMES "0,Freestyle", BG_DRAW},
                 /* As version 1.0 wrote them. */
                 {UNTIMED "-1\n0,freestyle\n", BG_ONGOING},
                 {UNTIMED "-1\n1,freestyle\n", BG_BLACK_WINS},
                 {UNTIMED "-1\n2,standard\n", BG_WHITE_WINS},
                 {UNTIMED "-1\n3,standard\n", BG_DRAW},
                 {"(;RE[B])", BG_BLACK_WINS},
                 {"(;RE[White wins])", BG_WHITE_WINS},
                 {"(;RE[Broken off])", BG_ONGOING},
                 {"(;RE[1:0])", BG_BLACK_WINS},
                 {"(;RE[0:1])", BG_WHITE_WINS},
                 {"(;RE[0.5:0.5])", BG_DRAW},
                 {"(;RE[Jigo])", BG_DRAW},
                 {"(;B[hh];W[resign])", BG_BLACK_WINS},
                 {"(;B[hh]W[hi]B[Resign])", BG_WHITE_WINS}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const reading *r = read_well(cases[i].data);
        assert_string_equal(bg_result_text(r->record.result), bg_result_text(cases[i].result));
        assert_string_equal(r->warnings, "");
    }
    const reading *r = read_well("(;GM[4]\nRE[W+R]" FIVE ")");
    assert_int_equal(r->record.result, BG_BLACK_WINS);
    assert_string_equal(r->warnings,
                        "2:1 the record says 'white wins', but the board says 'black wins'|");
}

TEST(every_result_survives_with_or_without_moves_and_names) {
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    for (int plies = 0; plies < 3; plies++) {
        for (int i = 0; i < 8; i++) {
            const bg_gomoku_record record = {.size = sizeof record,
                                             .result = (bg_result)(i / 2),
                                             .format = i % 2 ? BG_GOMOKU_PSQ : BG_GOMOKU_SGF};
            char text[256];
            assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
            const reading *r = read_well(text);
            assert_true(r->record.result == record.result && r->rule == BG_GOMOKU_OUTER_OPEN);
            assert_true(!*r->record.black && !*r->record.white);
        }
        assert_ok(bg_gomoku_play(board, bg_gomoku_cell(0, plies)));
    }
    bg_gomoku_destroy(board);
}

TEST(renju_has_many_names) {
    static const char *const names[] = {"4",         "Renju",     "RIF",        "Taraguchi-10",
                                        "Soosyrv-8", "Yamaguchi", "Free Renju", "Renju swap2"};
    for (size_t i = 0; i < COUNT(names); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "(;GM[4]RU[%s];B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh])",
                 names[i]);
        const reading *r = read_well(text);
        assert_int_equal(r->rule, BG_GOMOKU_RENJU);
        assert_int_equal(r->record.result, BG_WHITE_WINS); /* six in a row is forbidden */
    }
    assert_int_equal(read_well(ODD NAMES "0,Renju")->rule, BG_GOMOKU_RENJU);
}

TEST(an_unknown_rule_is_not_taken_for_another) {
    assert_refused("(;GM[4]RU[Caro])", false, "'Caro'");
    assert_refused("(;GM[4]RU[Free caro])", false, "'Free caro'");
    assert_refused("(;GM[4]RU[House rules])", false, "'House rules'");
    assert_refused("(;GM[4]RU[Swap2])", false, "'Swap2'");
    assert_refused("(;GM[4]RU[8])", false, "'8'");
    assert_ok(read_with("(;GM[4]RU[Caro])", (bg_gomoku_record_options){.keep_rule = true})->status);
    assert_contains(read_well(EVEN NAMES "1,Spring cup")->warnings,
                    "'Spring cup' names no known rule");
}

TEST(go_is_told_from_gomoku) {
    static const char *const go[] = {"(;GM[1]SZ[19]KM[6.5];B[pd])", "(;SZ[19]HA[2])",
                                     "(;SZ[9]RU[Japanese])"};
    for (size_t i = 0; i < COUNT(go); i++) {
        assert_refused(go[i], false, "record of Go");
        assert_refused(go[i], true, "record of Go");
    }
    assert_refused("(;GM[1]SZ[19];B[pd])", false, "GM[1] is Go");
    assert_refused("(;GM[1]SZ[15]KM[0.5])", false, "KM[0.5]");
    assert_refused("(;GM[11]SZ[15])", true, "another game");
    assert_int_equal(read_well("(;GM[1]SZ[15]KM[0.0]" FIVE ")")->record.result, BG_BLACK_WINS);
    assert_string_equal(read_well("(;GM[5];B[hh])")->moves, "h8");
    assert_refused("(;GM[5]SZ[7])", false, "GM[5]");
    assert_string_equal(read_well("(;GM[5]SZ[15];B[hh];)")->moves, "h8");
    assert_int_equal(read_well("(;GM[1]SZ[19]RU[Standard])")->rule, BG_GOMOKU_STANDARD);
    assert_ok(read_with("(;GM[1]SZ[19])", (bg_gomoku_record_options){.keep_rule = true})->status);
    assert_ok(
        read_with("(;GM[1]SZ[15]KM[6.5])", (bg_gomoku_record_options){.keep_rule = true})->status);
}

TEST(lists_of_move_strings) {
    static const char *const lists[] = {
        "b2d4e3\na8c9d8b10\nn14l11m10k12n12\n", "a1a2a3\r\n\r\na8c9d8b10\r\n# c1\nc1c2c3",
        "b2 d4 e3\na8 c9 d8 b10\nn14 l11 m10", "a8 a1\na8 c9 d8 b10\na8"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        const reading *r = read_with(lists[i], (bg_gomoku_record_options){.index = 1});
        assert_int_equal(r->record.count, 3);
        assert_string_equal(r->moves, "a8c9d8b10");
        assert_status(read_with(lists[i], (bg_gomoku_record_options){.index = 3})->status, BG_END);
    }
    static const char *const games[] = {
        "a1\nb1\nc1", "a1b1\nc1d1\ne1", "a1 b1 c1\nd1 e1 f1\ng1", "1. a1 b1\n2. c1 d1 3. e1 f1",
        "a1b1c1d1e1f1g1h1i1j1k1l1m1n1o1\na3b3c3d3e3f3g3h3i3j3k3l3m3n3o3a5\nb5"};
    for (size_t i = 0; i < COUNT(games); i++)
        assert_int_equal(read_well(games[i])->record.count, 1);
    assert_contains(read_well(" \n")->warnings, "holds no game");
}

TEST(piskvorks_older_form) {
    const reading *r = read_well("Aspen 2\r\nBirch\r\n9,9,120\r\n0,19,95\r\n\r\n");
    assert_true(r->record.format == BG_GOMOKU_REC && r->size == 20);
    assert_string_equal(r->moves, "j11a1");
    assert_string_equal(r->record.black, "Aspen 2");
    assert_string_equal(r->record.white, "Birch");
    r = read_with("a\nb\n9,9,120\n9,x,1", (bg_gomoku_record_options){0});
    assert_true(r->status == BG_ERROR_SYNTAX && r->error.line == 4);
}

TEST(an_unknown_encoding_is_refused_only_where_it_matters) {
    assert_string_equal(read_well("(;CA[no-such-code]PB[Ann])")->record.black, "Ann");
    assert_refused("(;CA[no-such-code]PB[\xCB\xC9])", false, "'no-such-code'");
    const reading *r = read_well("(;CA[UTF-8]\nPB[B\xF6])");
    assert_string_equal(r->record.black, "Bö");
    assert_contains(r->warnings, "2:4 bytes that are invalid");
}

TEST(named_encodings) {
    if (!has_encodings())
        return;
    static const char *const cases[][2] = {
        {"(;CA[gb2312]PB[\xCB\xC9\xCA\xF7];B[hh])", "松树"},
        {"(;PB[\xCB\xC9 a]CA[GBK];B[hh])", "松 a"},
        {"(;CA[Big5]PB[\xA5\xBB\xA6]\xA7{];B[hh])", "本因坊"},
        {"(;CA[Shift_JIS]PB[\x95\\\\]];B[hh])", "表]"},
        {"(;CA[windows-1251]PB[\xCA\xEB\xF3\xE1];B[hh])", "Клуб"},
        {"\uFEFF(;CA[gb2312]PB[松树];B[hh])", "松树"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const reading *r = read_well(cases[i][0]);
        assert_string_equal(r->record.black, cases[i][1]);
        assert_true(strcmp(r->moves, "h8") == 0 && !*r->warnings);
    }
    const bg_gomoku_record_options second = {.index = 1}, named = {.encoding = "GBK"};
    assert_string_equal(read_with("(;CA[GBK]C[\x81]])(;PB[松])", second)->record.black, "松");
    assert_string_equal(read_with("(;CA[UTF-8]PB[\xCB\xC9])", named)->record.black, "松");
    assert_string_equal(read_with(PSQ "\xCB\xC9\nb\n", named)->record.black, "松");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results),
        cmocka_unit_test(every_result_survives_with_or_without_moves_and_names),
        cmocka_unit_test(renju_has_many_names),
        cmocka_unit_test(an_unknown_rule_is_not_taken_for_another),
        cmocka_unit_test(go_is_told_from_gomoku),
        cmocka_unit_test(lists_of_move_strings),
        cmocka_unit_test(piskvorks_older_form),
        cmocka_unit_test(an_unknown_encoding_is_refused_only_where_it_matters),
        cmocka_unit_test(named_encodings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
