#include "gomoku/records/sgf/replay.h"

#include "base/memory.h"

static const char *const setters[] = {
    [BG_GOMOKU_EMPTY] = "AE", [BG_GOMOKU_WHITE_STONE] = "AW", [BG_GOMOKU_BLACK_STONE] = "AB"};

static const char not_a_cell[] = "is not a cell: that is two letters, as in [hh]";

/* Set-up nodes gather in a draft, since a board may refuse a position that is half built. */
typedef struct replay {
    const bg_sgf *game;
    bg_gomoku *board;
    bg_error *error;
    bool is_drafting, side_is_known;
    bg_gomoku_setup draft;
} replay;

bg_status bg_sgf_create_board(const bg_sgf *game, bg_gomoku **board) {
    bg_gomoku_options options = {.size = sizeof options, .allocator = game->tree.allocator};
    return bg_gomoku_create(&options, board);
}

bool bg_sgf_sets_up(const bg_sgf *game, bg_node node) {
    for (size_t stone = 0; stone < BG_COUNT(setters); stone++) {
        bg_span values = bg_sgf_find_property(bg_sgf_properties(game, node), setters[stone]).values;
        for (const char *value; (value = bg_sgf_take_value(&values));)
            if (!bg_span_is_empty(bg_trimmed(bg_span_of(value))))
                return true;
    }
    return false;
}

/* The parser leaves as properties the moves that it cannot read, and resignations. */
static bg_status check_unread_move(const bg_sgf *game, bg_node node, bg_error *error) {
    const char *black = bg_sgf_value(game, node, "B");
    const char *value = black ? black : bg_sgf_value(game, node, "W");
    if (!value || bg_spells(bg_trimmed(bg_span_of(value)), "resign"))
        return BG_OK;
    return bg_fail(error, BG_ERROR_SYNTAX, "%c[%.*s] %s", black ? 'B' : 'W',
                   BG_QUOTE(bg_span_of(value)), not_a_cell);
}

bg_status bg_sgf_play(const bg_sgf *game, bg_node node, bg_gomoku *board, bg_error *error) {
    const bg_move packed = game->tree.nodes[node].move, move = bg_sgf_move_of(game, node);
    if (packed == BG_NO_MOVE)
        return check_unread_move(game, node, error);
    const bg_sgf_point point = bg_sgf_unpack(packed);
    if (move == BG_NO_MOVE)
        return bg_fail(error, BG_ERROR_ILLEGAL_MOVE,
                       "illegal move '%c%c': it is off the board of size %d", 'a' + point.x,
                       'a' + point.y, game->terms.board_size);
    if (bg_sgf_color(packed) != bg_gomoku_side_to_move(board))
        return bg_fail(error, BG_ERROR_ILLEGAL_MOVE,
                       "illegal move by %s: it is the other side's turn",
                       bg_sgf_color(packed) == BG_BLACK ? "Black" : "White");
    return bg_play_from_record(board, move, error);
}

static bg_status draft_stones(replay *r, bg_sgf_entry property, bg_gomoku_stone stone) {
    for (const char *value; (value = bg_sgf_take_value(&property.values));) {
        bg_status status = bg_sgf_mark_cells(r->game, value, r->draft.stones, (uint8_t)stone);
        if (status != BG_OK)
            return bg_fail(r->error, status, "%s[%.*s] %s", property.name,
                           BG_QUOTE(bg_span_of(value)),
                           status == BG_ERROR_SYNTAX ? not_a_cell : "is off the board");
    }
    return BG_OK;
}

static bg_status draft_node(replay *r, bg_node node) {
    bg_span properties = bg_sgf_properties(r->game, node);
    bg_status status = BG_OK;
    for (bg_sgf_entry property; (property = bg_sgf_take_property(&properties)).name;)
        for (size_t stone = 0; stone < BG_COUNT(setters) && status == BG_OK; stone++)
            if (strcmp(property.name, setters[stone]) == 0)
                status = draft_stones(r, property, (bg_gomoku_stone)stone);
    const char *player = bg_sgf_value(r->game, node, "PL");
    if (player) {
        bg_span side = bg_trimmed(bg_span_of(player));
        r->draft.side_to_move = bg_spells(side, "W") || bg_spells(side, "2") ? BG_WHITE : BG_BLACK;
        r->side_is_known = true;
    }
    return status;
}

static bg_color side_by_count(const bg_gomoku_setup *setup) {
    int black_lead = 0;
    for (size_t cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        black_lead += (setup->stones[cell] == BG_GOMOKU_BLACK_STONE) -
                      (setup->stones[cell] == BG_GOMOKU_WHITE_STONE);
    return black_lead > 0 ? BG_WHITE : BG_BLACK;
}

/* The turn belongs to whoever plays the `coming` move, if there is one. */
static bg_status finish_draft(replay *r, bg_move coming) {
    if (coming != BG_NO_MOVE)
        r->draft.side_to_move = bg_sgf_color(coming);
    else if (!r->side_is_known)
        r->draft.side_to_move = side_by_count(&r->draft);
    r->is_drafting = r->side_is_known = false;
    return bg_gomoku_set_setup(r->board, &r->draft, r->error);
}

static bg_status step(replay *r, bg_node node) {
    const bg_move packed = r->game->tree.nodes[node].move;
    if (!r->is_drafting && bg_sgf_sets_up(r->game, node)) {
        bg_gomoku_get_setup(r->board, &r->draft);
        r->is_drafting = true;
    }
    bg_status status = r->is_drafting ? draft_node(r, node) : BG_OK;
    if (status == BG_OK && r->is_drafting && packed != BG_NO_MOVE)
        status = finish_draft(r, packed);
    return status == BG_OK ? bg_sgf_play(r->game, node, r->board, r->error) : status;
}

/* The move that the main line plays on the board of a node. */
static bg_move move_after(const bg_sgf *game, bg_node node) {
    const bg_tree_node *nodes = game->tree.nodes;
    for (node = nodes[node].next; node != BG_NO_NODE; node = nodes[node].next) {
        if (bg_sgf_sets_up(game, node))
            break;
        if (nodes[node].move != BG_NO_MOVE)
            return nodes[node].move;
    }
    return BG_NO_MOVE;
}

bg_status bg_sgf_replay(const bg_sgf *game, bg_node *node, bg_gomoku *board, bg_error *error) {
    const bg_tree *tree = &game->tree;
    const size_t length = bg_tree_depth(tree, *node) + 1;
    bg_node *path = bg_allocate(&tree->allocator, length, sizeof *path);
    if (!path)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    path[length - 1] = *node;
    for (size_t i = length - 1; i > 0; i--)
        path[i - 1] = tree->nodes[path[i]].previous;

    replay r = {game, board, error, .is_drafting = true, .draft = bg_terms_setup(&game->terms)};
    bg_status status = BG_OK;
    for (size_t i = 0; i < length && status == BG_OK; i++)
        status = step(&r, *node = path[i]);
    bg_release(&tree->allocator, path);
    if (status == BG_OK && r.is_drafting)
        status = finish_draft(&r, move_after(game, *node));
    return status;
}

bg_status bg_sgf_position(const bg_sgf *game, bg_sgf_node node, bg_gomoku *board) {
    bg_node index = game ? bg_tree_node_of(&game->tree, node) : BG_NO_NODE;
    if (index == BG_NO_NODE || !board)
        return BG_ERROR_ARGUMENT;
    /* A trial first, so that a fault leaves the caller's board as it was. */
    bg_gomoku *trial = NULL;
    bg_status status = bg_sgf_create_board(game, &trial);
    if (status == BG_OK)
        status = bg_sgf_replay(game, &index, trial, NULL);
    bg_gomoku_destroy(trial);
    return status == BG_OK ? bg_sgf_replay(game, &index, board, NULL) : status;
}
