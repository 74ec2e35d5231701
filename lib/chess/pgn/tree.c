/* Walking and building the tree of moves. */
#include "chess/pgn/game.h"

#include "base/memory.h"

bg_move bg_pgn_move(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? game->nodes[node].move : BG_NO_MOVE;
}

bg_pgn_node bg_pgn_next(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? game->nodes[node].next : BG_PGN_NO_NODE;
}

bg_pgn_node bg_pgn_alternative(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? game->nodes[node].alternative : BG_PGN_NO_NODE;
}

bg_pgn_node bg_pgn_previous(const bg_pgn *game, bg_pgn_node node) {
    return bg_pgn_has_node(game, node) ? game->nodes[node].previous : BG_PGN_NO_NODE;
}

bg_pgn_node bg_pgn_last(const bg_pgn *game) {
    if (!game)
        return BG_PGN_NO_NODE;
    bg_pgn_node node = BG_PGN_ROOT;
    while (game->nodes[node].next != BG_PGN_NO_NODE)
        node = game->nodes[node].next;
    return node;
}

void bg_pgn_rewind(const bg_pgn *game, bg_chess *position) {
    if (game->has_setup) {
        bg_chess_set_setup(position, &game->start, NULL);
    } else {
        position->chess960 = false;
        bg_chess_reset(position);
    }
}

bg_status bg_pgn_create_board(const bg_pgn *game, bg_chess **position) {
    bg_chess_options options = {.size = sizeof options, .allocator = game->allocator};
    return bg_chess_create(&options, position);
}

bg_status bg_pgn_position(const bg_pgn *game, bg_pgn_node node, bg_chess *position) {
    if (!bg_pgn_has_node(game, node) || !position)
        return BG_ERROR_ARGUMENT;
    size_t plies = 0, played = bg_chess_plies(position);
    for (bg_pgn_node at = node; at != BG_PGN_ROOT; at = game->nodes[at].previous)
        plies++;
    bg_status status = bg_chess_reserve(position, plies > played ? plies - played : 0);
    if (status != BG_OK)
        return status;
    bg_pgn_rewind(game, position);
    /* Nodes link backwards, so each move waits in the slot of the history that it will fill. */
    bg_board *slot = position->first + plies;
    for (; node != BG_PGN_ROOT; node = game->nodes[node].previous)
        slot--->last_move = game->nodes[node].move;
    while (plies-- > 0)
        bg_play_or_pass(position, position->board[1].last_move);
    return BG_OK;
}

static bg_status grow_nodes(bg_pgn *game) {
    const size_t most = BG_PGN_MAX_MOVES + 1;
    if (game->node_capacity == most)
        return BG_ERROR_LIMIT;
    size_t capacity = 2 * game->node_capacity < most ? 2 * game->node_capacity : most;
    bg_pgn_entry *nodes =
        bg_reallocate(&game->allocator, game->nodes, game->node_count, capacity, sizeof *nodes);
    if (!nodes)
        return BG_ERROR_MEMORY;
    game->nodes = nodes;
    game->node_capacity = capacity;
    return BG_OK;
}

bg_status bg_pgn_append(bg_pgn *game, bg_pgn_node *node, bg_move move) {
    bg_status status = game->node_count < game->node_capacity ? BG_OK : grow_nodes(game);
    if (status == BG_OK)
        bg_pgn_append_unchecked(game, node, move);
    return status;
}

/* Brings the game's own board to a node. That is a step or none while a line is being added. */
static bg_status visit(bg_pgn *game, bg_pgn_node node) {
    bg_status status = game->board ? BG_OK : bg_pgn_create_board(game, &game->board);
    if (status != BG_OK || node == game->board_node)
        return status;
    if (node != BG_PGN_ROOT && game->nodes[node].previous == game->board_node)
        status = bg_play_or_pass(game->board, game->nodes[node].move);
    else
        status = bg_pgn_position(game, node, game->board);
    if (status == BG_OK)
        game->board_node = node;
    return status;
}

bg_status bg_pgn_add_move(bg_pgn *game, bg_pgn_node node, bg_move move, bg_pgn_node *added) {
    bg_status status = bg_pgn_has_node(game, node) ? visit(game, node) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    if (!bg_may_play(game->board, move))
        return BG_ERROR_ILLEGAL_MOVE;
    status = bg_pgn_append(game, &node, move);
    if (status == BG_OK && added)
        *added = node;
    return status;
}

/* Takes a node out of the list of its alternatives. */
static void unlink_node(bg_pgn *game, bg_pgn_node node) {
    bg_pgn_entry *before = &game->nodes[game->nodes[node].previous];
    bg_pgn_node *link = &before->next, earlier = BG_PGN_NO_NODE;
    for (; *link != node; link = &game->nodes[earlier].alternative)
        earlier = *link;
    *link = game->nodes[node].alternative;
    if (before->last_next == node)
        before->last_next = earlier;
}

bg_status bg_pgn_promote(bg_pgn *game, bg_pgn_node node) {
    if (bg_pgn_move(game, node) == BG_NO_MOVE)
        return BG_ERROR_ARGUMENT;
    bg_pgn_entry *before = &game->nodes[game->nodes[node].previous];
    if (before->next != node) {
        unlink_node(game, node);
        game->nodes[node].alternative = before->next;
        before->next = node;
    }
    return BG_OK;
}

bg_status bg_pgn_remove(bg_pgn *game, bg_pgn_node node) {
    if (bg_pgn_move(game, node) == BG_NO_MOVE)
        return BG_ERROR_ARGUMENT;
    unlink_node(game, node);
    /* A node's number is above that of the node before it, so one pass finds all that follow. */
    for (size_t at = node; at < game->node_count; at++) {
        bg_pgn_entry *entry = &game->nodes[at];
        if (at == node || !bg_pgn_has_node(game, entry->previous)) {
            entry->move = BG_NO_MOVE;
            bg_pgn_forget(game, &entry->comment);
            bg_pgn_forget(game, &entry->preface);
        }
    }
    return BG_OK;
}
