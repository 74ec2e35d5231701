/* An SGF game in memory. Its tree holds what the file said, and only a replay judges the moves. */
#ifndef BG_GOMOKU_RECORDS_SGF_GAME_H
#define BG_GOMOKU_RECORDS_SGF_GAME_H

#include "gomoku/records/sgf/values.h"
#include "gomoku/records/terms.h"
#include "records/tree.h"

#include <bitgames/sgf.h>

_Static_assert(BG_SGF_MAX_NODES == BG_TREE_MAX_NODES, "the tree keeps the limit");

enum {
    /* Enough for any record that can be read, whose bytes may grow in conversion. */
    BG_SGF_MAX_TEXT = BG_CHARSET_GROWTH * BG_GOMOKU_MAX_RECORD
};

struct bg_sgf {
    bg_tree tree;     /* a node's `text` is its properties */
    bg_terms terms;   /* as the root's SZ and RU have them */
    bg_gomoku *board; /* for checking added moves; made when first needed */
    bg_sgf_node board_node;
};

/* A node holds its move as SGF does, since a file may give the board's size only later. */
typedef struct bg_sgf_point {
    int x, y; /* from the top left */
} bg_sgf_point;

enum {
    BG_SGF_PASS = 0xFF /* as both coordinates */
};

static inline bg_move bg_sgf_pack(bg_color color, bg_sgf_point point) {
    return (bg_move)color << 16 | (bg_move)point.y << 8 | (bg_move)point.x;
}

static inline bg_color bg_sgf_color(bg_move packed) {
    return (bg_color)(packed >> 16);
}

static inline bg_sgf_point bg_sgf_unpack(bg_move packed) {
    return (bg_sgf_point){(int)(packed & 0xFF), (int)(packed >> 8 & 0xFF)};
}

static inline bg_span bg_sgf_properties(const bg_sgf *game, bg_node node) {
    return bg_tree_span(&game->tree, game->tree.nodes[node].text);
}

/* The first value of a node's property, or NULL. */
const char *bg_sgf_value(const bg_sgf *game, bg_node node, const char *name);

/* The same in the first node of the main line that has it. `node` may be NULL. */
const char *bg_sgf_information(const bg_sgf *game, const char *name, bg_node *node);

/* Replaces the string of a node's properties. */
bg_status bg_sgf_store(bg_sgf *game, bg_node node, bg_composer *compose, const void *source);

/* These set any property. With no values or NULL, they remove it. */
bg_status bg_sgf_put(bg_sgf *game, bg_node node, const char *name, const char *value);
bg_status bg_sgf_put_cells(bg_sgf *game, bg_node node, const char *name, const bg_move *cells,
                           size_t count);

/* Whether the root always has a property of this name, to say how the game is read. */
bool bg_sgf_is_heading(const char *name);

/* Makes those properties say the game's terms. */
bg_status bg_sgf_put_heading(bg_sgf *game);

bg_status bg_sgf_put_result(bg_sgf *game, bg_result result);

/* Moves past two letters. */
bool bg_sgf_take_point(bg_span *value, bg_sgf_point *point);

/* Of a cell or the null move. */
bg_sgf_point bg_sgf_point_of(const bg_sgf *game, bg_move move);

/* The cell or null move of a node; BG_NO_MOVE if it has none, or one off the board. */
bg_move bg_sgf_move_of(const bg_sgf *game, bg_node node);

/* Sets the cells that a value such as "hh" or "aa:cc" names to `mark`. Fails with BG_ERROR_SYNTAX,
 * or with BG_ERROR_POSITION off the board. */
bg_status bg_sgf_mark_cells(const bg_sgf *game, const char *value, uint8_t cells[BG_GOMOKU_CELLS],
                            uint8_t mark);

#endif
