/* A PGN game in memory. */
#ifndef BG_CHESS_PGN_GAME_H
#define BG_CHESS_PGN_GAME_H

#include "chess/notation/notation.h"
#include "records/tree.h"

#include <bitgames/pgn.h>

_Static_assert(BG_PGN_MAX_MOVES == BG_TREE_MAX_NODES && BG_PGN_MAX_NAGS == BG_TREE_MAX_NAGS,
               "the tree keeps the limits");

enum {
    /* The roster and the three tags of the start. The library adds them by itself, so they count
     * against no limit: otherwise a game could be written that cannot be read. */
    BG_PGN_OWN_TAGS = 10,
    BG_PGN_TAG_CAPACITY = BG_PGN_MAX_TAGS + BG_PGN_OWN_TAGS
};

typedef enum bg_pgn_start {
    BG_PGN_STANDARD,
    BG_PGN_SET_UP,
    BG_PGN_DIAGRAM /* a setup on which no game can be played */
} bg_pgn_start;

struct bg_pgn {
    bg_tree tree; /* a node's `text` is its comment */
    bg_pgn_start start;
    bg_chess_setup setup;  /* unused for the standard start */
    const char *limit_met; /* the cause of the last BG_ERROR_LIMIT */
    bg_chess *board;       /* for checking added moves; made when first needed */
    bg_pgn_node board_node;
};

/* The causes for `limit_met`. */
#define BG_PGN_SPELL(digits) #digits
#define BG_PGN_LIMIT(limit) BG_PGN_SPELL(limit)

#define BG_PGN_TOO_MANY_TAGS "the game has more than " BG_PGN_LIMIT(BG_PGN_MAX_TAGS) " tags"
#define BG_PGN_TOO_LONG_A_VALUE                                                                    \
    "a tag's value is longer than " BG_PGN_LIMIT(BG_PGN_MAX_VALUE) " bytes"
#define BG_PGN_TOO_LONG_A_COMMENT                                                                  \
    "a move's comments are longer than " BG_PGN_LIMIT(BG_PGN_MAX_COMMENT) " bytes"
#define BG_PGN_TOO_MUCH_TEXT                                                                       \
    "the game's tags and comments are longer than " BG_PGN_LIMIT(BG_PGN_MAX_TEXT) " bytes"

static inline const char *bg_pgn_text(const bg_pgn *game, bg_string string) {
    return bg_tree_text(&game->tree, string);
}

/* The node of a caller's number, or NULL. It takes a NULL game too. */
static inline bg_tree_node *bg_pgn_node_at(const bg_pgn *game, bg_pgn_node number) {
    bg_node node = game ? bg_tree_node_of(&game->tree, number) : BG_NO_NODE;
    return node == BG_NO_NODE ? NULL : &game->tree.nodes[node];
}

/* game.c */

/* Makes the game like a new one. */
void bg_pgn_clear(bg_pgn *game);

/* A position with the game's allocator. */
bg_status bg_pgn_create_board(const bg_pgn *game, bg_chess **position);

/* Gives `position` the game's start and mode; the standard ones for a diagram. */
void bg_pgn_rewind(const bg_pgn *game, bg_chess *position);

/* text.c: all of a game's text is UTF-8 with no control codes. */

/* Adds words to a comment, with single spaces between them. */
void bg_pgn_put_words(bg_text *comment, bg_span words);

/* Replaces a comment by one that is composed of such words. */
bg_status bg_pgn_compose_comment(bg_pgn *game, bg_string *comment, bg_composer *compose,
                                 const void *source);

/* The text may lie in the game's own. */
bg_status bg_pgn_store_comment(bg_pgn *game, bg_string *comment, bg_span text);
bg_status bg_pgn_extend_comment(bg_pgn *game, bg_string *comment, bg_span more);

/* tags.c */

static inline bool bg_pgn_is_name_letter(char letter) {
    return bg_is_letter((uint8_t)letter) || bg_is_digit((uint8_t)letter) || letter == '_' ||
           letter == '+' || letter == '#' || letter == '=' || letter == ':' || letter == '-';
}

/* The same for names that differ only in case, and seldom for others. */
static inline uint32_t bg_pgn_key_of(bg_span name) {
    const uint32_t length = (uint32_t)bg_span_length(name), lower_case = 0x2020;
    return length ? length << 16 | (uint32_t)(uint8_t)*name.start << 8 | (uint8_t)name.end[-1] |
                        lower_case
                  : 0;
}

/* The tag's index, or the number of tags if there is none. */
size_t bg_pgn_find_tag(const bg_pgn *game, bg_span name);

/* Sets the tag whose index bg_pgn_find_tag() gave. An escaped value has \" and \\ as files do. */
bg_status bg_pgn_store_tag(bg_pgn *game, size_t index, bg_span name, bg_span value,
                           bool is_escaped);

/* Sets any tag, or removes it if `value` is NULL. */
bg_status bg_pgn_put_tag(bg_pgn *game, const char *name, const char *value);

/* How long a string may become, if that is less than `limit`, before the game has too much text. */
size_t bg_pgn_room_for(const bg_pgn *game, bg_string string, size_t limit);

/* start.c */

/* Whether the value of a Variant tag, which may be NULL, is a name of Chess960. */
bool bg_pgn_names_chess960(const char *variant);

/* Makes `position`, which has no history, the start, and brings the tags into line with it. */
bg_status bg_pgn_set_start(bg_pgn *game, const bg_chess *position);

/* The same for a setup that cannot be played. */
bg_status bg_pgn_set_diagram(bg_pgn *game, const bg_chess_setup *setup);

/* annotations.c */

/* False if the list is full. */
bool bg_pgn_add_nag(uint8_t nags[BG_PGN_MAX_NAGS], uint8_t nag);

#endif
