/* Walking and building the tree of nodes. */
#include "gomoku/records/sgf/replay.h"

static const bg_tree *tree_of(const bg_sgf *game) {
    return game ? &game->tree : NULL;
}

bg_move bg_sgf_move(const bg_sgf *game, bg_sgf_node node) {
    bg_node index = bg_tree_node_of(tree_of(game), node);
    return index == BG_NO_NODE ? BG_NO_MOVE : bg_sgf_move_of(game, index);
}

bg_sgf_node bg_sgf_next(const bg_sgf *game, bg_sgf_node node) {
    return bg_tree_next(tree_of(game), node);
}

bg_sgf_node bg_sgf_alternative(const bg_sgf *game, bg_sgf_node node) {
    return bg_tree_alternative(tree_of(game), node);
}

bg_sgf_node bg_sgf_previous(const bg_sgf *game, bg_sgf_node node) {
    return bg_tree_previous(tree_of(game), node);
}

bg_sgf_node bg_sgf_last(const bg_sgf *game) {
    return bg_tree_last(tree_of(game));
}

bg_sgf_node bg_sgf_find(const bg_sgf *game, bg_sgf_node node, bg_move move) {
    const bg_node top = bg_tree_node_of(tree_of(game), node);
    if (top == BG_NO_NODE || move == BG_NO_MOVE)
        return BG_NO_NODE;
    const bg_tree *tree = &game->tree;
    for (bg_node at = tree->nodes[top].next; at != BG_NO_NODE;) {
        bool sets_up = bg_sgf_sets_up(game, at);
        if (!sets_up && bg_sgf_move_of(game, at) == move)
            return bg_tree_number(tree, at);
        bool is_idle = !sets_up && tree->nodes[at].move == BG_NO_MOVE;
        at = is_idle && tree->nodes[at].next != BG_NO_NODE ? tree->nodes[at].next
                                                           : bg_tree_after(tree, at, top);
    }
    return BG_NO_NODE;
}

/* Brings the game's own board to a node. That is a step or none while a line is being added. */
static bg_status visit(bg_sgf *game, bg_node node) {
    const bg_tree *tree = &game->tree;
    bg_status status = game->board ? BG_OK : bg_sgf_create_board(game, &game->board);
    if (status != BG_OK || bg_tree_number(tree, node) == game->board_node)
        return status;
    bool is_one_move_on = node != BG_ROOT && !tree->nodes[node].text &&
                          bg_tree_number(tree, tree->nodes[node].previous) == game->board_node;
    if (!is_one_move_on || bg_sgf_play(game, node, game->board, NULL) != BG_OK)
        status = bg_sgf_replay(game, &node, game->board, NULL);
    game->board_node = status == BG_OK ? bg_tree_number(tree, node) : BG_NO_NODE;
    return status;
}

/* Plays a line on the game's own board and takes it back, to see that it is legal. */
static bg_status try_line(bg_gomoku *board, const bg_move *moves, size_t count) {
    const size_t plies = bg_gomoku_plies(board);
    bg_status status = BG_OK;
    for (size_t i = 0; i < count && status == BG_OK; i++)
        status = bg_play_from_record(board, moves[i], NULL);
    while (bg_gomoku_plies(board) > plies)
        bg_gomoku_undo_unchecked(board);
    return status;
}

bg_status bg_sgf_add_line(bg_sgf *game, bg_sgf_node node, const bg_move *moves, size_t count,
                          bg_sgf_node *added) {
    bg_node last = bg_tree_node_of(tree_of(game), node);
    if (last == BG_NO_NODE || (count && !moves))
        return BG_ERROR_ARGUMENT;
    bg_status status = visit(game, last);
    if (status == BG_OK)
        status = try_line(game->board, moves, count);
    if (status == BG_OK)
        status = bg_tree_reserve(&game->tree, count);
    if (status != BG_OK)
        return status;
    bg_color color = bg_gomoku_side_to_move(game->board);
    for (size_t i = 0; i < count; i++, color = bg_opponent(color))
        bg_tree_append(&game->tree, &last, bg_sgf_pack(color, bg_sgf_point_of(game, moves[i])));
    if (added)
        *added = bg_tree_number(&game->tree, last);
    return BG_OK;
}

bg_status bg_sgf_add_move(bg_sgf *game, bg_sgf_node node, bg_move move, bg_sgf_node *added) {
    return bg_sgf_add_line(game, node, &move, 1, added);
}

/* After set-up stones, the turn on the game's own board depends on which line is the main one. */
static bg_tree *reshaped(bg_sgf *game) {
    if (!game)
        return NULL;
    game->board_node = BG_NO_NODE;
    return &game->tree;
}

bg_status bg_sgf_promote(bg_sgf *game, bg_sgf_node node) {
    return bg_tree_promote(reshaped(game), node);
}

bg_status bg_sgf_demote(bg_sgf *game, bg_sgf_node node) {
    return bg_tree_demote(reshaped(game), node);
}

bg_status bg_sgf_remove(bg_sgf *game, bg_sgf_node node) {
    return bg_tree_remove(reshaped(game), node);
}
