#include "chess/engine/dialogue.h"

#include <stdlib.h>
#include <unistd.h>

#define MATE_IN_TWO "position fen r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"

TEST(the_handshake_lists_every_option) {
    static const char *const names[] = {"Hash",    "Clear Hash",    "Threads",      "MultiPV",
                                        "Ponder",  "Move Overhead", "UCI_Chess960", "Skill Level",
                                        "OwnBook", "BookFile",      "SyzygyPath"};
    uci *engine = new_engine();
    const char *answer = ask(engine, "\xEF\xBB\xBF  uci\r");
    for (size_t i = 0; i < COUNT(names); i++) {
        char line[64];
        snprintf(line, sizeof line, "\noption name %s type ", names[i]);
        assert_contains(answer, line);
    }
    assert_contains(answer, "\nuciok\n");
    assert_string_equal(ask(engine, "isready"), "readyok\n");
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
        assert_contains(so_far, "send stop first");
        assert_contains(so_far, "readyok\n");
        assert_null(strstr(so_far, "bestmove"));
        assert_contains(ask(engine, dialogues[i / 2][1]), "bestmove ");
    }
    uci_destroy(engine);
}

TEST(bad_input_is_explained_and_changes_nothing) {
    static const char *const faults[][2] = {
        {"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"},
        {"position startpos moves e2e4 e2e4", "illegal"},
        {"position startpos e2e4", "expected"},
        {"position", "expected"},
        {"setoption name Hash value 0", "from 1 to"},
        {"setoption name Ponder value maybe", "true or false"},
        {"setoption name Contempt value 1", "unknown option"},
        {"setoption Hash", "expected"},
        {"setoption name BookFile value no such book", "BookFile"},
        {"setoption name SyzygyPath value no such folder", "SyzygyPath"},
        {"go depth", "not a value"},
        {"go quickly", "no parameter"},
        {"go searchmoves a1a2", "illegal"},
        {"go perft 21", "not a value"},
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_lists_every_option),
        cmocka_unit_test(every_kind_of_limit_gets_an_answer),
        cmocka_unit_test(infinite_and_ponder_searches_hold_their_answer),
        cmocka_unit_test(bad_input_is_explained_and_changes_nothing),
        cmocka_unit_test(options_take_effect),
        cmocka_unit_test(the_book_is_used_only_when_switched_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
