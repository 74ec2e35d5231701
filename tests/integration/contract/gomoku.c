/* The contract's topic of gomoku boards, threats and the solver. */
#include "world.h"

#include <bitgames/gomoku_opening.h>

static const trait_row traits[] = {
    {"", "distance", HAS_NO_RANGE},
    {"", "setup", HAS_NO_DEFAULTS},
    {0},
};

static const text_row texts[] = {
    {"parse_rule", "text", "standard"},
    {"parse_opening", "text", "swap2"},
    {"", "text", "e1"},
    {0},
};

/* The mover wins at once, so that even a search with no limits is short. */
static void open_handles(world *w) {
    bg_gomoku *board;
    bg_gomoku_options options = {.size = sizeof options, .allocator = test_allocator(&w->heap)};
    assert_ok(bg_gomoku_create(&options, &board));
    assert_ok(bg_gomoku_play_text(board, "a1 h8 b1 h9 c1 h10 d1 k3", NULL));
    world_add(w, "bg_gomoku", board);
}

static uint64_t argument(world *w, const parameter *p, void *space, uint64_t usual) {
    if (is_among(p->type, "bg_move"))
        return bg_gomoku_cell(4, 0);
    if (is_among(p->type, "bg_gomoku_choice")) {
        bg_gomoku *board = world_handle(w, "bg_gomoku");
        assert_ok(bg_gomoku_reset(board));
        assert_ok(bg_gomoku_set_opening(board, BG_GOMOKU_SWAP, NULL));
        assert_ok(bg_gomoku_play_text(board, "a1", NULL));
    }
    if (is_among(p->name, "plies"))
        return 5000;
    if (is_among(p->type, "const bg_gomoku_setup *"))
        assert_ok(bg_gomoku_get_setup(world_handle(w, "bg_gomoku"), space));
    if (is_among(p->type, "const bg_gomoku_solver_options *"))
        ((bg_gomoku_solver_options *)space)->table_bytes = 1 << 16;
    return usual;
}

static uint64_t fingerprint(const world *w) {
    const bg_gomoku *board = world_handle(w, "bg_gomoku");
    return bg_gomoku_hash(board) + bg_gomoku_plies(board);
}

const topic gomoku_topic = {
    .headers = "gomoku|gomoku_opening|gomoku_solver|gomoku_threats",
    .traits = traits,
    .texts = texts,
    .open = open_handles,
    .argument = argument,
    .fingerprint = fingerprint,
};
