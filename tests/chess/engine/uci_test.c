#include "chess/engine/dialogue.h"
#include "chess/uci/tablebase.h"
#include "network/sample.h"

#include <stdlib.h>
#include <unistd.h>

#define MATE_IN_TWO "position fen r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"

TEST(the_handshake_lists_every_option) {
    static const char *const names[] = {
        "Hash",         "Clear Hash",  "Threads", "MultiPV",          "Ponder",   "Move Overhead",
        "UCI_Chess960", "Skill Level", "OwnBook", "BookFile",         "EvalFile", "UCI_ShowWDL",
        "futility",     "clock_moves", "UCI_Elo", "UCI_LimitStrength"};
    uci *engine = new_engine();
    const char *answer = ask(engine, "\xEF\xBB\xBF  uci\r");
    for (size_t i = 0; i < COUNT(names); i++) {
        char line[64];
        snprintf(line, sizeof line, "\noption name %s type ", names[i]);
        assert_contains(answer, line);
    }
    assert_int_equal(strstr(answer, "SyzygyPath") != NULL, tablebase_is_supported);
    assert_contains(answer, "\nuciok\n");
    assert_string_equal(ask(engine, "isready"), "readyok\n");
    assert_string_equal(ask(engine, "joho 2 isready"), "readyok\n");
    assert_string_equal(ask(engine, "setoption name  clear HASH"), "");
    assert_false(uci_command(engine, (char[]){"quit"}));
    uci_destroy(engine);
}

TEST(every_kind_of_limit_gets_an_answer) {
    static const char *const requests[] = {"go depth 9", "go nodes 50000", "go mate 2",
                                           "go movetime 60000",
                                           "go wtime 900000 btime 1 winc 10 binc 10 movestogo 3"};
    uci *engine = new_engine();
    tell(engine, MATE_IN_TWO);
    for (size_t i = 0; i < COUNT(requests); i++) {
        const char *answer = ask(engine, requests[i]);
        assert_contains(answer, " score mate 2 ");
        assert_contains(answer, " pv b3g8 a8g8 h6f7\nbestmove b3g8 ponder a8g8\n");
    }
    assert_null(strstr(ask(engine, "go mate 1"), "score mate"));
    assert_contains(ask(engine, "go wtime -5 btime 0"), "bestmove ");
    assert_contains(ask(engine, "go searchmoves g1h1 depth 2"), "bestmove g1h1");
    tell(engine, MATE_IN_TWO " moves b3g8");
    assert_contains(ask(engine, "go depth 5"), " score mate -1 ");
    tell(engine, MATE_IN_TWO " moves b3g8 a8g8 h6f7");
    const char *answer = ask(engine, "go depth 5");
    assert_contains(answer, " score mate 0 ");
    assert_contains(answer, "bestmove 0000\n");
    uci_destroy(engine);
}

TEST(infinite_and_ponder_searches_hold_their_answer) {
    static const char *const dialogues[][2] = {{"go infinite", "stop"},
                                               {"go", "stop"},
                                               {"go ponder movetime 1", "stop"},
                                               {"go ponder movetime 1", "ponderhit"}};
    uci *engine = new_engine();
    tell(engine, "setoption name Threads value 2");
    for (size_t i = 0; i < 2 * COUNT(dialogues); i++) {
        tell(engine, i % 2 ? MATE_IN_TWO : "position startpos");
        tell(engine, dialogues[i / 2][0]);
        usleep(20000);
        tell(engine, "position startpos moves e2e4");
        tell(engine, "isready");
        const char *so_far = heard();
        assert_contains(so_far, "readyok\n");
        assert_null(strstr(so_far, "bestmove"));
        assert_contains(ask(engine, dialogues[i / 2][1]), "bestmove ");
    }
    uci_destroy(engine);
}

TEST(bad_input_is_explained_and_changes_nothing) {
    static const char *const faults[][2] = {
        {"setoption name Hash value 0", "from 1 to"},
        {"setoption name Ponder value maybe", "true or false"},
        {"setoption name Contempt value 1", "unknown option"},
        {"setoption Hash", "expected"},
        {"setoption name BookFile value no such book", "BookFile"},
        {"setoption name SyzygyPath value no such folder", "SyzygyPath"},
        {"go perft 21", "beyond the limit"},
        {"genfens", "expected"},
        {"genfens 1 seed x", "'seed x'"},
        {"bench deep", "not a depth"},
        {"\x1b[2J", "unknown command '?[2J'"},
    };
    uci *engine = new_engine();
    tell(engine, "position fen " KIWIPETE);
    for (size_t i = 0; i < COUNT(faults); i++) {
        const char *answer = ask(engine, faults[i][0]);
        assert_memory_equal(answer, "info string ", strlen("info string "));
        assert_contains(answer, faults[i][1]);
        assert_string_equal(strchr(answer, '\n'), "\n");
        assert_contains(ask(engine, "go perft 2"), "Nodes searched: 2039\n");
    }
    uci_destroy(engine);
}

TEST(options_take_effect) {
    uci *engine = new_engine();
    tell(engine, "setoption name MultiPV value 3");
    assert_contains(ask(engine, "go depth 3"), " multipv 3 ");
    tell(engine, "setoption name Skill Level value 2");
    assert_null(strstr(ask(engine, "go depth 9"), "info depth 2"));

    tell(engine, "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_contains(ask(engine, "go perft 1"), "e1g1: 1\n");
    tell(engine, "setoption name UCI_Chess960 value true");
    tell(engine, "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_contains(ask(engine, "go perft 1"), "e1h1: 1\n");
    uci_destroy(engine);
}

TEST(a_rating_holds_only_while_strength_is_limited) {
    uci *engine = new_engine();
    tell(engine, "setoption name UCI_Elo value 600");
    assert_contains(ask(engine, "go depth 5"), "info depth 5");
    tell(engine, "setoption name UCI_LimitStrength value true");
    assert_null(strstr(ask(engine, "go depth 5"), "info depth 4"));
    tell(engine, "setoption name UCI_Elo value 2600");
    assert_contains(ask(engine, "go depth 5"), "info depth 5");
    uci_destroy(engine);
}

TEST(the_book_is_used_only_when_switched_on) {
    /* The start position's key, h2h3 and a weight of 1. */
    static const unsigned char entry[16] = {0x46, 0x3B, 0x96, 0x18, 0x16, 0x91,
                                            0xFC, 0x9C, 0x03, 0xD7, 0,    1};
    char command[] = "setoption name BookFile value book XXXXXX", *path = strstr(command, "book ");
    int file = mkstemp(path);
    assert_int_equal(write(file, entry, sizeof entry), sizeof entry);
    close(file);
    uci *engine = new_engine();
    assert_string_equal(ask(engine, command), "");
    remove(path);
    assert_contains(ask(engine, "go depth 2"), "info depth 2");
    tell(engine, "setoption name OwnBook value true");
    assert_string_equal(ask(engine, "go depth 2"), "bestmove h2h3\n");
    uci_destroy(engine);
}

TEST(every_go_gets_one_answer_without_a_stop) {
    static const char *const requests[][2] = {{"go quickly depth 2", "no parameter"},
                                              {"go quickly", "no parameter"},
                                              {"go depth", "not a value"},
                                              {"go depth nodes 50", "not a value"},
                                              {"go movetime soon", "not a value"},
                                              {"go movetime nan", "not a value"},
                                              {"go searchmoves a1a2 depth 2", "illegal"},
                                              {"go searchmoves 0000", "null move"},
                                              {"go searchmoves b3g8 b3g8 a1a2", "bestmove b3g8"},
                                              {"go movetime -5", ""},
                                              {"go wtime 100 winc -1", ""},
                                              {"go winc -1", ""},
                                              {"go wtime 100 movestogo -1", ""},
                                              {"go mate 0", ""},
                                              {"go mate 9999", "mate 2"},
                                              {"go wtime 1000.0 btime 1e3", ""},
                                              {"go btime 100", ""},
                                              {"go depth 0", ""},
                                              {"go depth 99999999999999999999", "mate 2"},
                                              {"go nodes 1e99", "mate 2"}};
    uci *engine = new_engine();
    tell(engine, MATE_IN_TWO);
    for (size_t i = 0; i < COUNT(requests); i++) {
        tell(engine, requests[i][0]);
        await("bestmove");
        const char *answer = ask(engine, "stop");
        assert_contains(answer, requests[i][1]);
        assert_int_equal(occurrences(answer, "bestmove"), 1);
        assert_null(strstr(answer, "bestmove 0000"));
    }
    uci_destroy(engine);
}

TEST(a_refused_position_has_no_move) {
    static const char *const faults[][2] = {{"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"},
                                            {"position startpos moves e2e4 e2e4", "illegal"},
                                            {"position startpos e2e4", "expected"},
                                            {"position", "expected"}};
    uci *engine = new_engine();
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_contains(ask(engine, faults[i][0]), faults[i][1]);
        assert_contains(ask(engine, "go depth 2 searchmoves e2e4"), "\nbestmove 0000\n");
        assert_contains(ask(engine, "go infinite"), "\nbestmove 0000\n");
        assert_contains(ask(engine, "go perft 1"), "no position");
        tell(engine, MATE_IN_TWO);
        assert_contains(ask(engine, "go mate 2"), "bestmove b3g8");
    }
    uci_destroy(engine);
}

TEST(commands_during_a_search_take_their_turn_and_never_block_stop) {
    static const char *const searches[] = {"go movetime 9999999", "go infinite",
                                           "go ponder wtime 9"};
    uci *engine = new_engine();
    for (size_t i = 0; i < COUNT(searches); i++) {
        tell(engine, "position startpos");
        tell(engine, searches[i]);
        tell(engine, "setoption name UCI_Chess960 value true");
        tell(engine, "ucinewgame");
        tell(engine, "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        tell(engine, "isready");
        assert_null(strstr(heard(), "bestmove"));
        tell(engine, "go movetime 9999999 searchmoves O-O");
        tell(engine, "setoption name UCI_Chess960 value false");
        const char *answer = ask(engine, "stop");
        assert_int_equal(occurrences(answer, "bestmove"), 2);
        assert_contains(answer, "bestmove e1h1");
    }
    uci_destroy(engine);
}

TEST(a_script_gets_its_earlier_searches_whole) {
    uci *engine = new_engine();
    tell(engine, "go infinite");
    tell(engine, "go depth 7");
    tell(engine, MATE_IN_TWO);
    tell(engine, "go movetime 9999999");
    assert_false(uci_command(engine, (char[]){"quit"}));
    const char *answer = heard();
    assert_contains(answer, "info depth 7 ");
    assert_int_equal(occurrences(answer, "bestmove"), 3);
    uci_destroy(engine);
}

TEST(genfens_gives_playable_openings_that_follow_from_the_seed) {
    uci *engine = new_engine();
    char first[1024];
    snprintf(first, sizeof first, "%.1000s",
             ask(engine, "genfens 4 seed 18446744073709551615 book None"));
    assert_int_equal(occurrences(first, "info string genfens "), 4);
    assert_string_equal(ask(engine, "genfens 4 seed 18446744073709551615 book None "), first);
    assert_string_not_equal(ask(engine, "genfens 4 seed 2 book None"), first);
    char *rest = NULL;
    for (char *line = strtok_r(first, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        bg_chess *position = position_from(line + strlen("info string genfens "));
        assert_int_equal(bg_chess_move_number(position), 5);
        bg_chess_destroy(position);
    }
    uci_destroy(engine);
}

TEST(only_scores_that_were_cut_short_are_bounds) {
    uci *engine = new_engine();
    assert_null(strstr(ask(engine, "go depth 6"), "bound"));
    size_t bounds = 0;
    for (int nodes = 500; nodes < 5000; nodes += 250) {
        char go[32];
        snprintf(go, sizeof go, "go nodes %d", nodes);
        tell(engine, "ucinewgame");
        const char *answer = ask(engine, go), *bound = strstr(answer, " lowerbound ");
        assert_true(!bound || !strstr(bound, "info"));
        bounds += bound != NULL;
    }
    assert_true(bounds > 0);
    assert_null(strstr(ask(engine, "go mate 5 nodes 100"), "score"));
    uci_destroy(engine);
}

TEST(chances_are_shown_on_request_and_add_up) {
    uci *engine = new_engine();
    assert_null(strstr(ask(engine, "go depth 2"), "wdl"));
    tell(engine, "setoption name UCI_ShowWDL value true");
    tell(engine, "position fen 4k3/pp6/8/8/8/8/PPP5/3QK3 b - - 0 1");
    char *numbers = strstr(ask(engine, "go depth 2"), " wdl ") + strlen(" wdl ");
    long wdl[3];
    for (size_t i = 0; i < COUNT(wdl); i++)
        wdl[i] = strtol(numbers, &numbers, 10);
    assert_int_equal(wdl[0] + wdl[1] + wdl[2], 1000);
    assert_true(wdl[0] >= 0 && wdl[1] >= 0 && wdl[2] > 800);
    tell(engine, MATE_IN_TWO);
    assert_contains(ask(engine, "go mate 2"), " score mate 2 wdl 1000 0 0 ");
    tell(engine, "position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
    assert_contains(ask(engine, "go depth 1"), " score cp 0 wdl 0 1000 0 ");
    uci_destroy(engine);
}

static long nodes_of_fresh_search(uci *engine) {
    tell(engine, "ucinewgame");
    return strtol(strstr(strstr(ask(engine, "go depth 7"), "info depth 7 "), " nodes ") + 7, NULL,
                  10);
}

TEST(parameters_are_options_and_outlast_a_new_table) {
    uci *engine = new_engine();
    const long usual = nodes_of_fresh_search(engine);
    assert_string_equal(ask(engine, "setoption name Reductions value 0"), "");
    const long unreduced = nodes_of_fresh_search(engine);
    assert_true(unreduced > usual);
    assert_contains(ask(engine, "setoption name reductions value 401"), "from 0 to 400, not '401'");
    assert_contains(ask(engine, "setoption name reductions value 1,futility=0"), "from 0 to 400");
    tell(engine, "setoption name Hash value 1");
    tell(engine, "setoption name Hash value 16");
    assert_int_equal(nodes_of_fresh_search(engine), unreduced);
    assert_contains(ask(engine, "spsa"), "\nreductions, int, 0, 0, 400, 20, 0.002\n");
    uci_destroy(engine);
}

static const char *set_eval_file(uci *engine, const char *feature_set, size_t features) {
    const size_t hidden = 32;
    uint8_t *bytes = malloc(SAMPLE_HEADER + 2 * (features + 3) * hidden + 8);
    const size_t size = write_sample_network(
        bytes, (sample_shape){feature_set, features, hidden, 400, false, 20, 0, 0});
    char command[] = "setoption name EvalFile value /tmp/bitgames network XXXXXX";
    char *path = strchr(command, '/');
    const int file = mkstemp(path);
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    free(bytes);
    const char *answer = ask(engine, command);
    remove(path);
    return answer;
}

TEST(a_network_serves_only_if_it_is_for_chess) {
    const bg_game *chess = bg_chess_game();
    uci *engine = new_engine();
    const long usual = nodes_of_fresh_search(engine);
    assert_contains(ask(engine, "setoption name EvalFile value /no/such.bgn"), "EvalFile: ");
    assert_contains(set_eval_file(engine, "draughts", 64), "draughts");
    assert_int_equal(nodes_of_fresh_search(engine), usual);
    if (chess->feature_set) {
        assert_string_equal(set_eval_file(engine, chess->feature_set, chess->feature_count), "");
        assert_int_not_equal(nodes_of_fresh_search(engine), usual);
    }
    assert_string_equal(ask(engine, "setoption name EvalFile value <empty>"), "");
    assert_int_equal(nodes_of_fresh_search(engine), usual);
    uci_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_lists_every_option),
        cmocka_unit_test(every_kind_of_limit_gets_an_answer),
        cmocka_unit_test(infinite_and_ponder_searches_hold_their_answer),
        cmocka_unit_test(bad_input_is_explained_and_changes_nothing),
        cmocka_unit_test(options_take_effect),
        cmocka_unit_test(a_rating_holds_only_while_strength_is_limited),
        cmocka_unit_test(the_book_is_used_only_when_switched_on),
        cmocka_unit_test(every_go_gets_one_answer_without_a_stop),
        cmocka_unit_test(a_refused_position_has_no_move),
        cmocka_unit_test(commands_during_a_search_take_their_turn_and_never_block_stop),
        cmocka_unit_test(a_script_gets_its_earlier_searches_whole),
        cmocka_unit_test(genfens_gives_playable_openings_that_follow_from_the_seed),
        cmocka_unit_test(only_scores_that_were_cut_short_are_bounds),
        cmocka_unit_test(chances_are_shown_on_request_and_add_up),
        cmocka_unit_test(parameters_are_options_and_outlast_a_new_table),
        cmocka_unit_test(a_network_serves_only_if_it_is_for_chess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
