#include "gomoku/pbrain/brain.h"
#include "gomoku/pbrain/budget.h"
#include "support/test.h"

#include <stdlib.h>

/* The replies to commands that end in ';', each ending in ';' too. */
static const char *converse_with(brain_options options, bool with_messages, const char *commands) {
    options.replies = tmpfile();
    assert_non_null(options.replies);
    brain *engine = brain_create(&options);
    char line[256];
    for (bool goes_on = true; goes_on && *commands; commands = strchr(commands, ';') + 1) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(commands, ";"), commands);
        goes_on = brain_obey(engine, line);
    }
    brain_destroy(engine);

    static char replies[1 << 14];
    size_t length = 0;
    replies[0] = '\0';
    rewind(options.replies);
    while (fgets(line, sizeof line, options.replies))
        if (with_messages || strncmp(line, "MESSAGE ", 8) != 0)
            length += (size_t)snprintf(replies + length, sizeof replies - length, "%.*s;",
                                       (int)strcspn(line, "\n"), line);
    fclose(options.replies);
    return replies;
}

static const char *converse(bool outer_open, const char *commands) {
    return converse_with((brain_options){.outer_open = outer_open, .most_nodes = 300}, false,
                         commands);
}

/* Black's 6,6 would be a double three, and is the only block of White's four. */
#define TRAP "7,7,1;6,5,2;5,5,1;6,4,2;5,6,1;6,3,2;7,6,1;6,2,2;6,1,1;0,0,2;"
#define FOUR "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;DONE;"

TEST(commands_get_their_replies) {
    static const char *const cases[][2] = {
        {"START 5;START 22;RECTSTART 9,9;RESTART;", "OK;OK;OK;OK;"},
        {"INFO folder x;INFO timeout_turn 0; start 20 \r;;" FOUR "END;ABOUT;", "OK;4,0;"},
        {"START 15;" FOUR "TAKEBACK 4,0;TAKEBACK 3,0;TURN 4 , 0;", "OK;4,0;OK;OK;3,0;"},
        {"START 15;" FOUR "RESTART;TAKEBACK 0,0;",
         "OK;4,0;OK;ERROR there is no stone on that square;"},
        {"STARTED;PLAY 1,1;STOP;YXSTOP;", "UNKNOWN command;UNKNOWN command;"},
        {"yxshowinfo;INFO max_node -1;INFO hash_size 1024;yxhashclear;start 15 15;" FOUR,
         "OK;4,0;"},
        {"START 15;yxquerydatabaseall;1,1;2,2;done;" FOUR, "OK;4,0;"},
        {"INFO rule 2;start 15 15;yxshowforbid;yxboard;" TRAP "done;yxshowforbid;",
         "OK;FORBID .;FORBID 0606.;"},
        {"INFO rule 4;START 15;YXBOARD;" TRAP "14,14,1;DONE;YXSHOWFORBID;", "OK;FORBID 0606.;"},
        {"INFO rule 1;START 15;YXBOARD;" TRAP "DONE;YXSHOWFORBID;", "OK;FORBID .;"},
        {"START 15;YXBOARD;0,0,2;1,0,2;2,0,2;DONE;TURN 3,0;", "OK;4,0;"},
        {"BEGIN;" FOUR, "ERROR there is no game: send START;ERROR there is no game: send START;"},
        {"START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE;", "OK;ERROR the game is over;"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(converse(false, cases[i][0]), cases[i][1]);
    assert_contains(converse(false, "ABOUT;"), "name=\"bitgames\", version=\"");
}

TEST(an_error_changes_nothing) {
    static const char *const faults[] = {"TURN 15,0;",
                                         "TURN -1,0;",
                                         "TURN 0,0;",
                                         "TURN 7;",
                                         "TURN 7,7,7;",
                                         "TURN 99999999999999999999,1;",
                                         "TAKEBACK 9,9;",
                                         "BEGIN;",
                                         "START 4;",
                                         "START 23;",
                                         "START;",
                                         "RECTSTART 9,10;",
                                         "BOARD;1,1,1;1,1,2;DONE;",
                                         "BOARD;1,1,3;DONE;",
                                         "BOARD;15,1,1;2,2,2;DONE;",
                                         "INFO rule 8;TURN 4,0;INFO rule 0;",
                                         "INFO rule x;BOARD;DONE;INFO rule 0;",
                                         "START 9 10;",
                                         "YXBOARD;1,1;DONE;",
                                         "YXNBEST 0;",
                                         "SWAP2BOARD;1,1;DONE;",
                                         "SWAP2BOARD;1,1;1,1;2,2;DONE;",
                                         "INFO max_node -2;TURN 4,0;",
                                         "INFO max_node many;TURN 4,0;"};
    for (size_t i = 0; i < COUNT(faults); i++) {
        char commands[256];
        snprintf(commands, sizeof commands,
                 "START 15;" FOUR "TAKEBACK 4,0;TAKEBACK 3,0;%sTURN 4,0;", faults[i]);
        const char *replies = converse(false, commands), *before = "OK;4,0;OK;OK;ERROR ";
        assert_memory_equal(replies, before, strlen(before));
        assert_string_equal(strchr(replies + strlen(before), ';'), ";3,0;");
    }
}

TEST(rule_one_wants_exactly_five) {
#define SIX_OR_BLOCK "START 15;BOARD;0,5,1;1,5,1;2,5,1;4,5,1;5,5,1;0,0,2;1,0,2;2,0,2;3,0,2;DONE;"
    assert_string_equal(converse(false, "INFO rule 0;" SIX_OR_BLOCK), "OK;3,5;");
    assert_string_equal(converse(false, "INFO rule 8;INFO rule 1;" SIX_OR_BLOCK), "OK;4,0;");
}

TEST(a_rule_that_it_lacks_stays_refused) {
    const char *replies =
        converse(false, "INFO rule 8;START 15;BEGIN;RESTART;BEGIN;START 9;BEGIN;INFO rule 0;" FOUR);
    for (int game = 0; game < 3; game++) {
        assert_memory_equal(replies, "OK;ERROR unsupported rule", 25);
        replies = strchr(replies + 3, ';') + 1;
    }
    assert_string_equal(replies, "4,0;");
}

TEST(renju_keeps_black_off_forbidden_squares) {
    assert_string_equal(converse(false, "INFO rule 1;START 15;BOARD;" TRAP "DONE;"), "OK;6,6;");
    const char *replies = converse(false, "INFO rule 4;START 15;BOARD;" TRAP "DONE;");
    assert_string_not_equal(replies, "OK;6,6;");
    assert_in_range(replies[3], '0', '9');
    /* White may make an overline, whichever way the stones are listed. */
    assert_string_equal(
        converse(
            false,
            "INFO rule 4;START "
            "15;BOARD;0,5,1;1,5,1;2,5,1;4,5,1;5,5,1;0,0,2;1,0,2;2,0,2;3,0,2;9,9,2;9,12,2;DONE;"),
        "OK;3,5;");
}

TEST(the_last_square_is_played_even_if_forbidden) {
    char commands[512] = "INFO rule 4;START 6;BOARD;";
    for (int y = 0; y < 6; y++) {
        for (int x = 0; x < 6; x++) {
            const size_t length = strlen(commands);
            if (x != 3 || y != 0)
                snprintf(commands + length, sizeof commands - length, "%d,%d,%d;", x, y,
                         y ? 1 + (x / 2 + y) % 2 : 1);
        }
    }
    memcpy(commands + strlen(commands), "DONE;", sizeof "DONE;");
    assert_string_equal(converse(false, commands), "OK;3,0;");
}

static size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(swap2_is_proposed_and_answered) {
#define SWAP2 "INFO rule 1;START 15;SWAP2BOARD;"
    const char *replies = converse(false, SWAP2 "DONE;");
    assert_true(count_of(replies, ",") == 3 && count_of(replies, " ") == 2);
    assert_string_equal(converse(false, SWAP2 "7,7;0,0;7,8;DONE;"), "OK;SWAP;");
    assert_string_equal(converse(false, SWAP2 "7,7,1;0,0,2;7,8,1;14,0,2;8,7,1;DONE;"), "OK;SWAP;");
    assert_int_equal(count_of(converse(false, SWAP2 "0,0;7,7;14,14;DONE;"), ","), 1);
    assert_int_equal(count_of(converse(false, SWAP2 "0,0;7,7;14,14;7,8;0,14;DONE;"), ","), 1);
    /* Having swapped, it plays on with Black's stones, and makes a live four of them. */
    replies = converse(false, SWAP2 "1,7;0,0;2,7;14,0;3,7;DONE;TURN 0,14;");
    assert_string_equal(replies, "OK;SWAP;4,7;");
}

TEST(nbest_reports_each_line) {
    const char *replies = converse_with((brain_options){0}, true,
                                        "INFO max_depth 2;START 15;YXBOARD;7,7,2;DONE;YXNBEST 3;");
    assert_int_equal(count_of(replies, " rank 3 line "), 2);
    assert_int_equal(count_of(replies, " rank 4 "), 0);
}

TEST(the_gui_decides_when_the_table_is_cleared) {
#define ANALYSE "start 15 15;board;7,7,1;8,8,2;done;"
    for (int clears = 0; clears < 2; clears++) {
        const char *replies =
            converse_with((brain_options){0}, true,
                          clears ? "yxshowinfo;INFO max_depth 4;" ANALYSE "yxhashclear;" ANALYSE
                                 : "yxshowinfo;INFO max_depth 4;" ANALYSE ANALYSE);
        const char *first = strstr(replies, "depth 4"),
                   *second = strstr(strstr(first, "OK;"), "depth 4");
        const size_t up_to_the_time = (size_t)(strstr(first, " ms") - first);
        assert_int_equal(strncmp(first, second, up_to_the_time) == 0, clears);
    }
}

/* Each of these searches would take weeks. */
TEST(stop_and_end_are_read_during_a_search) {
    static const char *const endings[] = {
        "STOP;", "INFO time_left 2000000000;yxstop;", "END;",
        "yxquerydatabaseall;0,0;done;yxhashclear;yxshowhashusage;yxstop;"};
    for (size_t i = 0; i < COUNT(endings) && TEST_HAS_THREADS; i++) {
        char commands[256];
        snprintf(commands, sizeof commands,
                 "yxshowinfo;INFO timeout_turn 2000000000;INFO hash_size 1024;START 15;TURN 0,0;%s",
                 endings[i]);
        assert_int_equal(count_of(converse_with((brain_options){0}, false, commands), ","), 1);
    }
}

TEST(outer_open_binds_the_first_stone) {
    assert_contains(converse(true, "START 15;TURN 7,7;"), "ERROR in outer-open");
    char *rest = NULL;
    long x = strtol(converse(true, "START 15;BEGIN;") + strlen("OK;"), &rest, 10);
    assert_int_equal(*rest, ',');
    long y = strtol(rest + 1, NULL, 10);
    assert_true(x < 2 || x > 12 || y < 2 || y > 12);
}

TEST(limits_reach_the_search) {
    limits given = {.timeout_turn = NOT_GIVEN, .timeout_match = NOT_GIVEN, .time_left = NOT_GIVEN};
    assert_true(search_within(&given, 0).milliseconds > 0);
    given.max_depth = 7;
    given.max_node = 900;
    bg_search_options options = search_within(&given, 0);
    assert_true(options.depth == 7 && options.nodes == 900 && !options.milliseconds);
    given.timeout_turn = given.time_left = 0;
    options = search_within(&given, 0);
    assert_true(options.milliseconds == 1 && options.clock_ms == 1);
    given.time_left = INT32_MAX;
    assert_int_equal(search_within(&given, 0).clock_ms, 0);

    given = (limits){.timeout_turn = 30000, .thread_num = 4};
    assert_int_equal(searcher_within(&given).threads, 4);
    given.hash_size = 1 << 18;
    assert_int_equal(searcher_within(&given).table_bytes, 1 << 28);
    given.max_memory = 40000000;
    bg_searcher_options sizes = searcher_within(&given);
    assert_in_range(sizes.table_bytes + sizes.threads * (8 << 20), 20000000, 40000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_get_their_replies),
        cmocka_unit_test(an_error_changes_nothing),
        cmocka_unit_test(rule_one_wants_exactly_five),
        cmocka_unit_test(a_rule_that_it_lacks_stays_refused),
        cmocka_unit_test(renju_keeps_black_off_forbidden_squares),
        cmocka_unit_test(the_last_square_is_played_even_if_forbidden),
        cmocka_unit_test(swap2_is_proposed_and_answered),
        cmocka_unit_test(nbest_reports_each_line),
        cmocka_unit_test(the_gui_decides_when_the_table_is_cleared),
        cmocka_unit_test(stop_and_end_are_read_during_a_search),
        cmocka_unit_test(outer_open_binds_the_first_stone),
        cmocka_unit_test(limits_reach_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
