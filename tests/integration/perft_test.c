/* The published perft counts, which every platform must reproduce. */
#include "support/test.h"

static const struct {
    const char *fen;
    bool chess960;
    int depth;
    uint64_t count;
} cases[] = {
    {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", false, 5, 4865609},
    {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", false, 4, 4085603},
    {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", false, 6, 11030083},
    {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", false, 4, 422333},
    {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", false, 4, 2103487},
    {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", true, 4, 326672},
};

static void count_all(const bg_chess_perft_options *options) {
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess_options mode = {.size = sizeof mode, .chess960 = cases[i].chess960};
        bg_chess *position;
        uint64_t count;
        assert_ok(bg_chess_create(&mode, &position));
        assert_ok(bg_chess_set_fen(position, cases[i].fen, NULL));
        assert_ok(bg_chess_perft(position, cases[i].depth, options, &count, NULL));
        assert_int_equal(count, cases[i].count);
        bg_chess_destroy(position);
    }
}

TEST(plain_counts_match) {
    count_all(NULL);
}

TEST(hashed_and_threaded_counts_match) {
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.table_bytes = 1 << 20;
    options.threads = TEST_HAS_THREADS ? 3 : 1;
    count_all(&options);
}

int main(void) {
    printf("CPU path: %s\n", bg_cpu_path());
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_counts_match),
        cmocka_unit_test(hashed_and_threaded_counts_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
