/* A PGN game in memory: three arrays that refer to one another by index. */
#ifndef BG_CHESS_PGN_GAME_H
#define BG_CHESS_PGN_GAME_H

#include "chess/notation/notation.h"

#include <bitgames/pgn.h>

/* Where a string starts in the game's `text`. 0 is the empty string. */
typedef uint32_t bg_pgn_string;

typedef struct bg_pgn_entry {
    bg_move move; /* BG_NO_MOVE for the root and for a removed node */
    bg_pgn_node previous, next, alternative;
    bg_pgn_node last_next; /* the last alternative of `next`, so that adding one takes no search */
    bg_pgn_string comment, preface;
    uint8_t nags[BG_PGN_MAX_NAGS]; /* filled up with zeros */
} bg_pgn_entry;

typedef struct bg_pgn_pair {
    bg_pgn_string name, value;
    uint32_t key; /* spares most comparisons of names */
} bg_pgn_pair;

struct bg_pgn {
    bg_allocator allocator;
    bool has_setup; /* otherwise `start` is unused, and the start is the standard one */
    bg_chess_setup start;
    bg_pgn_entry *nodes;
    size_t node_count, node_capacity;
    char *text;
    size_t text_length, text_capacity;
    size_t text_in_use;   /* without NULs and replaced strings */
    bg_pgn_string newest; /* the last in `text`, which can grow in place */
    bg_chess *board;      /* for checking added moves; made when first needed */
    bg_pgn_node board_node;
    size_t tag_count;
    bg_pgn_pair tags[BG_PGN_MAX_TAGS];
};

static inline const char *bg_pgn_text(const bg_pgn *game, bg_pgn_string string) {
    return game->text + string;
}

static inline bool bg_pgn_has_node(const bg_pgn *game, bg_pgn_node node) {
    return game && node < game->node_count &&
           (node == BG_PGN_ROOT || game->nodes[node].move != BG_NO_MOVE);
}

/* Makes the game like a new one. */
void bg_pgn_clear(bg_pgn *game);

/* Makes `position`, which has no history, the start, and brings the tags into line with it. */
bg_status bg_pgn_set_start(bg_pgn *game, const bg_chess *position);

/* A position with the game's allocator. */
bg_status bg_pgn_create_board(const bg_pgn *game, bg_chess **position);

/* Gives `position` the game's start and mode. */
void bg_pgn_rewind(const bg_pgn *game, bg_chess *position);

/* Whether the value of a Variant tag, which may be NULL, is a name of Chess960. */
bool bg_pgn_names_chess960(const char *variant);

/* Adds a legal move as the last one after `*node`, and makes `*node` the new node. */
bg_status bg_pgn_append(bg_pgn *game, bg_pgn_node *node, bg_move move);

/* The same where there is room. */
static inline void bg_pgn_append_unchecked(bg_pgn *game, bg_pgn_node *node, bg_move move) {
    bg_pgn_node added = (bg_pgn_node)game->node_count++;
    bg_pgn_entry *before = &game->nodes[*node];
    game->nodes[added] = (bg_pgn_entry){
        .move = move, .previous = *node, .next = BG_PGN_NO_NODE, .alternative = BG_PGN_NO_NODE};
    if (before->next == BG_PGN_NO_NODE)
        before->next = added;
    else
        game->nodes[before->last_next].alternative = added;
    *node = before->last_next = added;
}

/* False if the list is full. */
bool bg_pgn_add_nag(uint8_t nags[BG_PGN_MAX_NAGS], uint8_t nag);

/* How text is tidied on its way into a game. All kinds become UTF-8 with no control codes. */
typedef enum bg_pgn_text_kind {
    BG_PGN_VALUE,
    BG_PGN_ESCAPED_VALUE, /* with \" and \\ as a file has them */
    BG_PGN_COMMENT
} bg_pgn_text_kind;

/* Makes `*string` the tidied `parts`, joined by spaces. They may lie in the game's own text.
 * Storing may move the other strings, so only those that the game refers to stay valid. */
bg_status bg_pgn_store(bg_pgn *game, bg_pgn_string *string, const bg_span *parts, size_t count,
                       bg_pgn_text_kind kind);

/* Adds to a comment. */
bg_status bg_pgn_extend(bg_pgn *game, bg_pgn_string *comment, bg_span more);

/* Makes a string empty. */
void bg_pgn_forget(bg_pgn *game, bg_pgn_string *string);

/* The tag's index, or the number of tags if there is none. */
size_t bg_pgn_find_tag(const bg_pgn *game, bg_span name);

/* Sets the tag whose index bg_pgn_find_tag() gave. */
bg_status bg_pgn_store_tag(bg_pgn *game, size_t index, bg_span name, bg_span value,
                           bg_pgn_text_kind kind);

/* Sets any tag, or removes it if `value` is NULL. */
bg_status bg_pgn_put_tag(bg_pgn *game, const char *name, const char *value);

static inline bool bg_pgn_is_name_letter(char letter) {
    return bg_is_letter((uint8_t)letter) || bg_is_digit((uint8_t)letter) || letter == '_' ||
           letter == '+' || letter == '#' || letter == '=' || letter == ':' || letter == '-';
}

#endif
