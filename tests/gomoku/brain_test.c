#include "gomoku/pbrain/brain.h"
#include "gomoku/pbrain/budget.h"
#include "support/test.h"

#include <stdlib.h>

/* The replies to commands that end in ';', each ending in ';' too, without the messages. */
static const char *converse(bool outer_open, const char *commands) {
    brain_options options = {.replies = tmpfile(), .outer_open = outer_open, .most_nodes = 300};
    assert_non_null(options.replies);
    brain *engine = brain_create(&options);
    char line[256];
    for (bool goes_on = true; goes_on && *commands; commands = strchr(commands, ';') + 1) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(commands, ";"), commands);
        goes_on = brain_obey(engine, line);
    }
    brain_destroy(engine);

    static char replies[1024];
    size_t length = 0;
    replies[0] = '\0';
    rewind(options.replies);
    while (fgets(line, sizeof line, options.replies))
        if (strncmp(line, "MESSAGE ", 8) != 0)
            length += (size_t)snprintf(replies + length, sizeof replies - length, "%.*s;",
                                       (int)strcspn(line, "\n"), line);
    fclose(options.replies);
    return replies;
}

#define FOUR "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;DONE;"

TEST(commands_get_their_replies) {
    static const char *const cases[][2] = {
        {"START 5;START 22;RECTSTART 9,9;RESTART;", "OK;OK;OK;OK;"},
        {"INFO folder x;INFO timeout_turn 0; start 20 \r;;" FOUR "END;ABOUT;", "OK;4,0;"},
        {"START 15;" FOUR "TAKEBACK 4,0;TAKEBACK 3,0;TURN 4 , 0;", "OK;4,0;OK;OK;3,0;"},
        {"START 15;" FOUR "RESTART;TAKEBACK 0,0;",
         "OK;4,0;OK;ERROR there is no stone on that square;"},
        {"STARTED;SWAP2BOARD;", "UNKNOWN command;UNKNOWN command;"},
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
                                         "INFO rule 4;TURN 4,0;",
                                         "INFO rule 2;BOARD;DONE;",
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
    assert_string_equal(converse(false, "INFO rule 4;INFO rule 1;" SIX_OR_BLOCK), "OK;4,0;");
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
    given.max_memory = 40000000;
    bg_searcher_options sizes = searcher_within(&given);
    assert_in_range(sizes.table_bytes + sizes.threads * (8 << 20), 20000000, 40000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_get_their_replies),
        cmocka_unit_test(an_error_changes_nothing),
        cmocka_unit_test(rule_one_wants_exactly_five),
        cmocka_unit_test(outer_open_binds_the_first_stone),
        cmocka_unit_test(limits_reach_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
