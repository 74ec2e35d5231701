/* A game's life, and the position at its start. */
#include "chess/pgn/game.h"

#include "base/memory.h"
#include "base/sized.h"

/* A game like `model`, which takes over its tree. */
static bg_status adopt(bg_pgn *model, bg_pgn **adopter) {
    bg_pgn *game = bg_allocate(&model->tree.allocator, 1, sizeof *game);
    if (!game) {
        bg_tree_close(&model->tree);
        return BG_ERROR_MEMORY;
    }
    *game = *model;
    game->board = NULL;
    game->board_node = BG_NO_NODE;
    *adopter = game;
    return BG_OK;
}

void bg_pgn_clear(bg_pgn *game) {
    bg_tree_clear(&game->tree);
    game->start = BG_PGN_STANDARD;
    game->board_node = BG_NO_NODE;
}

bg_status bg_pgn_create(const bg_pgn_options *options, bg_pgn **game) {
    bg_pgn_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!game || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    bg_pgn model = {.start = BG_PGN_STANDARD};
    status = bg_tree_open(&model.tree, &known.allocator, BG_PGN_TAG_CAPACITY);
    return status == BG_OK ? adopt(&model, game) : status;
}

bg_status bg_pgn_clone(const bg_pgn *game, bg_pgn **clone) {
    if (!game || !clone)
        return BG_ERROR_ARGUMENT;
    bg_pgn model = *game;
    bg_status status = bg_tree_copy(&model.tree, &game->tree);
    return status == BG_OK ? adopt(&model, clone) : status;
}

void bg_pgn_destroy(bg_pgn *game) {
    if (game) {
        bg_chess_destroy(game->board);
        bg_tree_close(&game->tree);
        bg_release(&game->tree.allocator, game);
    }
}

void bg_pgn_rewind(const bg_pgn *game, bg_chess *position) {
    if (game->start == BG_PGN_SET_UP) {
        bg_chess_set_setup(position, &game->setup, NULL);
    } else {
        position->chess960 = false;
        bg_chess_reset(position);
    }
}

bg_status bg_pgn_create_board(const bg_pgn *game, bg_chess **position) {
    bg_chess_options options = {.size = sizeof options, .allocator = game->tree.allocator};
    return bg_chess_create(&options, position);
}
