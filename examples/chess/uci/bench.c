/* The `bench` command. Its node count is a signature of the search and the evaluation. */
#include "chess/uci/engine.h"

#include <inttypes.h>

enum {
    DEFAULT_DEPTH = 11
};

/* Positions from the engine's games against itself. */
static const char *const positions[] = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "rnbqkb1r/1ppp4/p5np/5p2/5P2/P1N5/1PPPN1P1/R1BQKB1R b KQkq - 0 10",
    "r2qk2r/p1pp1pbp/1Pb1p2p/4P2Q/2P5/7N/1PP2PPP/RN3K1R b kq - 0 13",
    "r2q1rk1/ppnbnppp/2p5/5PP1/2P1P2P/P2Q4/6B1/R1B1K1NR b KQ - 0 16",
    "r2k3r/1bpnnpb1/pp2p2p/3P4/3PPB2/P1NK2PN/1P3PB1/2R4R b - - 3 19",
    "r2k2r1/1bpp1ppp/1p6/nN1PP2P/2p1P3/2K1N2P/P7/2R2B1R b - - 0 22",
    "r7/pb2k3/1p2P2p/1P2p1p1/2Br3b/1P3P2/2P2N1P/R1K2R2 b - - 1 25",
    "2r2k2/4nppr/P1nQp3/4P2p/2Pp1q2/8/1P3N2/RN1BK1R1 b Q - 2 28",
    "1r2q1kr/n1p2pb1/p7/6p1/3pPpP1/1N3B2/PP3QK1/R1B2R2 b - - 1 31",
    "4r3/p1p5/p1k4p/2r1b2P/PN4P1/1PPR4/3K4/R7 b - - 4 34",
    "2r5/4kp2/p3pnp1/1p5p/1P1RPP1R/6P1/3P2K1/8 b - - 1 37",
    "4r3/5p2/1pN2kp1/p1B4p/2P5/PP5P/2K3P1/8 b - - 0 40",
    "8/1p2r3/2p3b1/2K3p1/2P1P2p/1P3PkP/P3R1P1/8 b - - 8 43",
    "2r5/1p6/1NnP2k1/p1P1p1p1/P1K5/1P3pP1/8/6R1 b - - 3 46",
    "8/1p6/p1b2k1P/5pB1/1KP5/8/6r1/7R b - - 0 49",
    "3k4/3r3R/4N3/1pp5/4K3/8/8/8 b - - 5 52",
    "8/8/8/1p3R2/pkn4K/7P/6P1/8 b - - 0 55",
    "8/1R3pk1/6p1/4pr2/1P4K1/8/8/8 b - - 5 58",
    "8/8/1k2KP2/5B2/7P/1p2b3/8/8 b - - 3 61",
    "8/8/2R3k1/2p4r/1p6/8/3K4/8 b - - 3 64",
};

static bg_status search_all(const uci *engine, bg_searcher *searcher, bg_chess *position, int depth,
                            bg_error *error) {
    uint64_t nodes = 0;
    double seconds = 1e-9;
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        bg_search_options options = BG_INIT(bg_search_options);
        bg_search_result result = BG_INIT(bg_search_result);
        options.depth = depth;
        bg_searcher_reset(searcher);
        bg_status status = bg_chess_set_fen(position, positions[i], error);
        double start = bg_seconds();
        if (status == BG_OK)
            status = bg_search(searcher, position, &options, &result, error);
        if (status != BG_OK)
            return status;
        seconds += bg_seconds() - start;
        nodes += result.nodes;
        uci_say(engine, "%9" PRIu64 " %s", result.nodes, positions[i]);
    }
    uci_say(engine, "%" PRIu64 " nodes %.0f nps", nodes, (double)nodes / seconds);
    return BG_OK;
}

/* It has a searcher of its own, so that no option but the network changes the count. */
void uci_bench(uci *engine, char *arguments) {
    const char *word = uci_next_word(&arguments);
    int64_t depth = DEFAULT_DEPTH;
    if (*word && !cli_to_number(word, 1, BG_MAX_PLY, &depth)) {
        uci_complain(engine, "'%.60s' is not a depth", word);
        return;
    }
    bg_searcher *searcher = NULL;
    bg_chess *position = NULL;
    bg_error error = {.message = "out of memory"};
    bool done = bg_chess_create(NULL, &position) == BG_OK &&
                uci_create_plain_searcher(engine, &searcher, &error) == BG_OK &&
                search_all(engine, searcher, position, (int)depth, &error) == BG_OK;
    bg_searcher_destroy(searcher);
    bg_chess_destroy(position);
    if (!done)
        uci_complain(engine, "bench: %s", error.message);
}
