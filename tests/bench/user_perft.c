/* Perft as a user would write it: a real list at every node, play and undo, on public calls. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>

static uint64_t perft(bg_chess *position, int64_t depth) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    if (depth == 1)
        return count;
    uint64_t leaves = 0;
    for (size_t i = 0; i < count; i++) {
        bg_chess_play_unchecked(position, moves[i]);
        leaves += perft(position, depth - 1);
        bg_chess_undo_unchecked(position);
    }
    return leaves;
}

int main(int argc, char **argv) {
    if (cli_parse("user-perft", "Usage: user-perft FEN DEPTH\n", NULL, argc, argv) != 2)
        cli_fail(CLI_BAD_USAGE, "expected a FEN and a depth");
    int64_t depth = cli_number("the depth", argv[1], 1, BG_CHESS_MAX_PERFT_DEPTH);
    bg_chess *position = NULL;
    bg_error error;
    cli_require(bg_chess_create(NULL, &position), NULL);
    cli_require(bg_chess_set_fen(position, argv[0], &error), &error);
    cli_require(bg_chess_reserve(position, (size_t)depth), NULL);
    printf("%" PRIu64 "\n", perft(position, depth));
    bg_chess_destroy(position);
    return cli_finish(0);
}
