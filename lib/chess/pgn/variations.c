/* Walking and building the tree of moves. */
#include "chess/pgn/game.h"

static const bg_tree *tree_of(const bg_pgn *game) {
    return game ? &game->tree : NULL;
}

bg_move bg_pgn_move(const bg_pgn *game, bg_pgn_node node) {
    const bg_tree_node *entry = bg_pgn_node_at(game, node);
    return entry ? entry->move : BG_NO_MOVE;
}

bg_pgn_node bg_pgn_next(const bg_pgn *game, bg_pgn_node node) {
    return bg_tree_next(tree_of(game), node);
}

bg_pgn_node bg_pgn_alternative(const bg_pgn *game, bg_pgn_node node) {
    return bg_tree_alternative(tree_of(game), node);
}

bg_pgn_node bg_pgn_previous(const bg_pgn *game, bg_pgn_node node) {
    return bg_tree_previous(tree_of(game), node);
}

bg_pgn_node bg_pgn_last(const bg_pgn *game) {
    return bg_tree_last(tree_of(game));
}

bg_pgn_node bg_pgn_find(const bg_pgn *game, bg_pgn_node node, bg_move move) {
    node = bg_pgn_next(game, node);
    while (node != BG_NO_NODE && bg_pgn_move(game, node) != move)
        node = bg_pgn_alternative(game, node);
    return node;
}

bg_status bg_pgn_position(const bg_pgn *game, bg_pgn_node node, bg_chess *position) {
    bg_node at = bg_tree_node_of(tree_of(game), node);
    if (at == BG_NO_NODE || !position)
        return BG_ERROR_ARGUMENT;
    if (game->start == BG_PGN_DIAGRAM)
        return BG_ERROR_POSITION;
    const bg_tree_node *nodes = game->tree.nodes;
    const size_t plies = bg_tree_depth(&game->tree, at), played = bg_chess_plies(position);
    bg_status status = bg_chess_reserve(position, plies > played ? plies - played : 0);
    if (status != BG_OK)
        return status;
    bg_pgn_rewind(game, position);
    /* Nodes link backwards, so each move waits in the slot of the history that it will fill. */
    for (size_t ply = plies; ply > 0; ply--, at = nodes[at].previous)
        position->first[ply].last_move = nodes[at].move;
    for (size_t ply = 1; ply <= plies; ply++)
        bg_play_or_pass(position, position->first[ply].last_move);
    return BG_OK;
}

/* Whether the game's own board stands one move after a node. */
static bool is_one_move_back(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_previous(game, game->board_node) == node;
}

/* Brings the game's own board to a node. That is a step or none while a game is being walked. */
static bg_status visit(bg_pgn *game, bg_pgn_node node) {
    bg_status status = game->board ? BG_OK : bg_pgn_create_board(game, &game->board);
    if (status != BG_OK || node == game->board_node)
        return status;
    if (node != BG_ROOT && bg_pgn_previous(game, node) == game->board_node)
        status = bg_play_or_pass(game->board, bg_pgn_move(game, node));
    else if (is_one_move_back(game, node))
        bg_chess_undo_unchecked(game->board);
    else
        status = bg_pgn_position(game, node, game->board);
    if (status == BG_OK)
        game->board_node = node;
    return status;
}

/* Plays a line on the game's own board and takes it back, to see that it is legal. */
static bg_status try_line(bg_chess *board, const bg_move *moves, size_t count) {
    const size_t plies = bg_chess_plies(board);
    bg_status status = BG_OK;
    for (size_t i = 0; i < count && status == BG_OK; i++)
        status =
            bg_may_play(board, moves[i]) ? bg_play_or_pass(board, moves[i]) : BG_ERROR_ILLEGAL_MOVE;
    while (bg_chess_plies(board) > plies)
        bg_chess_undo_unchecked(board);
    return status;
}

bg_status bg_pgn_add_line(bg_pgn *game, bg_pgn_node node, const bg_move *moves, size_t count,
                          bg_pgn_node *added) {
    bg_node last = bg_tree_node_of(tree_of(game), node);
    if (last == BG_NO_NODE || (count && !moves))
        return BG_ERROR_ARGUMENT;
    bg_status status = count > BG_PGN_MAX_MOVES ? BG_ERROR_LIMIT : visit(game, node);
    if (status == BG_OK)
        status = try_line(game->board, moves, count);
    if (status == BG_OK)
        status = bg_tree_reserve(&game->tree, count);
    if (status != BG_OK)
        return status;
    for (size_t i = 0; i < count; i++)
        bg_tree_append(&game->tree, &last, moves[i]);
    if (added)
        *added = bg_tree_number(&game->tree, last);
    return BG_OK;
}

bg_status bg_pgn_add_move(bg_pgn *game, bg_pgn_node node, bg_move move, bg_pgn_node *added) {
    return bg_pgn_add_line(game, node, &move, 1, added);
}

bg_status bg_pgn_promote(bg_pgn *game, bg_pgn_node node) {
    return bg_tree_promote(game ? &game->tree : NULL, node);
}

bg_status bg_pgn_demote(bg_pgn *game, bg_pgn_node node) {
    return bg_tree_demote(game ? &game->tree : NULL, node);
}

bg_status bg_pgn_remove(bg_pgn *game, bg_pgn_node node) {
    if (!game)
        return BG_ERROR_ARGUMENT;
    const bg_pgn_node previous = bg_pgn_previous(game, node);
    if (node == game->board_node && previous != BG_NO_NODE) {
        bg_chess_undo_unchecked(game->board);
        game->board_node = previous;
    }
    bg_status status = bg_tree_remove(&game->tree, node);
    if (!bg_pgn_node_at(game, game->board_node))
        game->board_node = BG_NO_NODE;
    return status;
}
