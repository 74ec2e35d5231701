/* Writing a game as FF[4]. */
#include "gomoku/records/sgf/replay.h"

enum {
    NODES_IN_A_LINE = 12
};

static void put_move(bg_text *text, bg_move packed) {
    const bg_sgf_point point = bg_sgf_unpack(packed);
    bg_put(text, bg_sgf_color(packed) == BG_BLACK ? "B[" : "W[");
    if (point.x != BG_SGF_PASS) {
        bg_put_char(text, (char)('a' + point.x));
        bg_put_char(text, (char)('a' + point.y));
    }
    bg_put_char(text, ']');
}

/* The heading comes first, so that a reader knows the encoding before it meets any text. */
static void put_root(bg_text *text, bg_span properties) {
    static const char *const heading[] = {"FF", "GM", "CA", "SZ", "RU"};
    bg_put(text, "(;");
    for (size_t i = 0; i < BG_COUNT(heading); i++)
        bg_sgf_encode_property(text, bg_sgf_find_property(properties, heading[i]));
    for (bg_sgf_entry property; (property = bg_sgf_take_property(&properties)).name;) {
        if (strcmp(property.name, "AB") == 0 || strcmp(property.name, "AW") == 0)
            bg_put_char(text, '\n');
        if (!bg_sgf_is_heading(property.name))
            bg_sgf_encode_property(text, property);
    }
}

static void put_node(bg_text *text, const bg_sgf *game, bg_node node) {
    bg_put_char(text, ';');
    if (game->tree.nodes[node].move != BG_NO_MOVE)
        put_move(text, game->tree.nodes[node].move);
    bg_span properties = bg_sgf_properties(game, node);
    for (bg_sgf_entry property; (property = bg_sgf_take_property(&properties)).name;)
        bg_sgf_encode_property(text, property);
}

/* Among several alternatives, each stands in parentheses, the main one too. */
static bool is_branch(const bg_tree *tree, bg_node node) {
    return tree->nodes[node].earlier != node;
}

/* Closes the branches that end with a node, and returns the node that is written next. */
static bg_node close_branches(bg_text *text, const bg_tree *tree, bg_node node) {
    for (; node != BG_ROOT; node = tree->nodes[node].previous) {
        if (is_branch(tree, node))
            bg_put_char(text, ')');
        if (tree->nodes[node].alternative != BG_NO_NODE)
            return tree->nodes[node].alternative;
    }
    return BG_NO_NODE;
}

static void put_game(bg_text *text, const bg_sgf *game) {
    const bg_tree *tree = &game->tree;
    put_root(text, bg_sgf_properties(game, BG_ROOT));
    size_t in_line = NODES_IN_A_LINE;
    for (bg_node node = tree->nodes[BG_ROOT].next; node != BG_NO_NODE; in_line++) {
        if (is_branch(tree, node) || in_line == NODES_IN_A_LINE) {
            bg_put(text, is_branch(tree, node) ? "\n(" : "\n");
            in_line = 0;
        }
        put_node(text, game, node);
        bg_node next = tree->nodes[node].next;
        node = next == BG_NO_NODE ? close_branches(text, tree, node) : next;
    }
    bg_put(text, ")\n");
}

/* A faulty variation may have been promoted, and the reader would refuse it as the main line. */
static bg_status check_main_line(const bg_sgf *game) {
    bg_gomoku *board = NULL;
    bg_node last = bg_tree_end(&game->tree);
    bg_status status = bg_sgf_create_board(game, &board);
    if (status == BG_OK)
        status = bg_sgf_replay(game, &last, board, NULL);
    bg_gomoku_destroy(board);
    return status;
}

bg_status bg_sgf_write(const bg_sgf *game, char *text, size_t capacity, size_t *length) {
    if (!game)
        return BG_ERROR_ARGUMENT;
    bg_text written = bg_text_over(text, capacity);
    bg_status status = check_main_line(game);
    if (status == BG_OK)
        put_game(&written, game);
    if (written.length > BG_GOMOKU_MAX_RECORD) {
        status = BG_ERROR_LIMIT;
        written.length = 0;
    }
    bg_status fits = bg_text_finish(&written, length);
    return status == BG_OK ? fits : status;
}
