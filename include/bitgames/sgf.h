/** @file
 * Gomoku games in Smart Game Format. */
#ifndef BG_SGF_H
#define BG_SGF_H

#include <bitgames/gomoku_records.h>

BG_BEGIN_API

/** @defgroup sgf SGF
 * @ingroup gomoku
 * A game as a tree of nodes with properties, a reader and a writer, with the verbs of @ref pgn.
 *
 * A game keeps every variation and property that it was read with, known or not. Its text is UTF-8
 * with no control code but the line feed. A string that a game returns belongs to it, and lasts
 * until the game changes. A call that adds to a game can fail with #BG_ERROR_MEMORY, or with
 * #BG_ERROR_LIMIT beyond the limits below and #BG_GOMOKU_MAX_PLIES. A node that the game lacks is
 * #BG_ERROR_ARGUMENT. The conventions of @ref base apply.
 * @{ */

#define BG_SGF_MAX_NODES 1000000  /**< The most nodes of a game besides its root. */
#define BG_SGF_MAX_PROPERTIES 256 /**< The most different properties of a node. */

/** @name Games
 * @{ */

/** A game: its rule, its size and its tree of nodes. */
typedef struct bg_sgf bg_sgf;

/** Options of bg_sgf_create(). */
typedef struct bg_sgf_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the game. */
} bg_sgf_options;

/** Creates a game with no moves, on the board that bg_gomoku_create() makes by default. */
BG_API bg_status bg_sgf_create(const bg_sgf_options *options, bg_sgf **game);

/** Copies a game with its allocator. Nodes keep their numbers. */
BG_API bg_status bg_sgf_clone(const bg_sgf *game, bg_sgf **clone);

/** Frees a game. */
BG_API void bg_sgf_destroy(bg_sgf *game);

/** Replaces the rule, the size, the set-up stones and all nodes after the root by a board's
 * history. The root's other properties stay. `RE` follows the board, except that a result which
 * the old moves did not bring about, such as a resignation, stays unless the new ones end the game.
 * To keep the variations, use bg_sgf_find(), bg_sgf_add_move() and bg_sgf_promote() instead. */
BG_API bg_status bg_sgf_set_history(bg_sgf *game, const bg_gomoku *board);

/** Writes a game, with a line end after it so that games can be joined. Fails with
 * #BG_ERROR_BUFFER, with #BG_ERROR_LIMIT beyond #BG_GOMOKU_MAX_RECORD, or as bg_sgf_position() does
 * for the end of the main line. */
BG_API bg_status bg_sgf_write(const bg_sgf *game, char *text, size_t capacity, size_t *length);

/** What `RE` says, or else a resignation that is written as a move. */
BG_API bg_result bg_sgf_result(const bg_sgf *game);

/** @} */

/** @name The tree of nodes
 * Follow bg_sgf_next() from #BG_SGF_ROOT to walk the main line. Where there is no such node, a
 * query gives #BG_SGF_NO_NODE.
 * @{ */

/** A node of a game's tree, and the board after it. */
typedef uint32_t bg_sgf_node;

#define BG_SGF_ROOT 0U             /**< The first node, which has no move. */
#define BG_SGF_NO_NODE 0xFFFFFFFFU /**< The absence of a node. */

/** The node's move, which may be #BG_GOMOKU_NULL_MOVE. Unlike in PGN, any node may have none, and
 * only a comment or set-up stones: that gives #BG_NO_MOVE. */
BG_API bg_move bg_sgf_move(const bg_sgf *game, bg_sgf_node node);

/** The main node after a node. */
BG_API bg_sgf_node bg_sgf_next(const bg_sgf *game, bg_sgf_node node);

/** The next of the variations that replace a node. */
BG_API bg_sgf_node bg_sgf_alternative(const bg_sgf *game, bg_sgf_node node);

/** The node that a node follows. */
BG_API bg_sgf_node bg_sgf_previous(const bg_sgf *game, bg_sgf_node node);

/** The last node of the main line. */
BG_API bg_sgf_node bg_sgf_last(const bg_sgf *game);

/** The first node that plays a move after a node, looking past nodes that change no stone. */
BG_API bg_sgf_node bg_sgf_find(const bg_sgf *game, bg_sgf_node node, bg_move move);

/** Gives `board` the game's rule and size, and plays up to a node. Its history starts after the
 * last set-up stones. Fails with #BG_ERROR_MEMORY; and in a variation that was read with a fault,
 * with #BG_ERROR_ILLEGAL_MOVE, #BG_ERROR_SYNTAX, #BG_ERROR_POSITION or #BG_ERROR_LIMIT. */
BG_API bg_status bg_sgf_position(const bg_sgf *game, bg_sgf_node node, bg_gomoku *board);

/** Adds a move or null move after a node: as its main move if it has none, or else as its last
 * variation. `added` may be NULL. Fails with #BG_ERROR_ILLEGAL_MOVE. */
BG_API bg_status bg_sgf_add_move(bg_sgf *game, bg_sgf_node node, bg_move move, bg_sgf_node *added);

/** Adds moves one after another in that way, all or none. `added` receives the last, or `node` if
 * there are none, and may be NULL. */
BG_API bg_status bg_sgf_add_line(bg_sgf *game, bg_sgf_node node, const bg_move *moves, size_t count,
                                 bg_sgf_node *added);

/** Makes a node, which is not the root, the main one among its alternatives. */
BG_API bg_status bg_sgf_promote(bg_sgf *game, bg_sgf_node node);

/** Moves a node, which is not the root, one place down among its alternatives if it can. */
BG_API bg_status bg_sgf_demote(bg_sgf *game, bg_sgf_node node);

/** Removes a node, which is not the root, and all that follows it. Their numbers then name no
 * node. */
BG_API bg_status bg_sgf_remove(bg_sgf *game, bg_sgf_node node);

/** @} */

/** @name Properties
 * The root has those of the whole game, such as the players `PB` and `PW` and the result `RE`.
 * A move may have marks such as `TE` (good), `DO` (doubtful) and `BM` (bad), and a value `V` from
 * Black's side. A name is capitals and digits. Values have none of SGF's escapes. A node's move is
 * not among its properties.
 * @{ */

/** The first value of a property, or NULL. */
BG_API const char *bg_sgf_property(const bg_sgf *game, bg_sgf_node node, const char *name);

/** The name of the property at an index, from 0 in the order of their coming; NULL after the last.
 */
BG_API const char *bg_sgf_property_name(const bg_sgf *game, bg_sgf_node node, size_t index);

/** Gives a property one value, or removes it if `value` is NULL. Fails with #BG_ERROR_ARGUMENT for
 * a bad name, and for those that follow from the board: `B`, `W`, `AB`, `AW`, `AE`, `PL`, `SZ`,
 * `RU`, `GM`, `FF` and `CA`. */
BG_API bg_status bg_sgf_set_property(bg_sgf *game, bg_sgf_node node, const char *name,
                                     const char *value);

/** Lists all the values of a property, such as the labels `LB`. */
BG_API size_t bg_sgf_values(const bg_sgf *game, bg_sgf_node node, const char *name,
                            const char **values, size_t capacity);

/** Replaces them, as bg_sgf_set_property() does. With none, the property goes. */
BG_API bg_status bg_sgf_set_values(bg_sgf *game, bg_sgf_node node, const char *name,
                                   const char *const *values, size_t count);

/** Lists in rising order the cells that a property names, such as the triangles `TR`. */
BG_API size_t bg_sgf_cells(const bg_sgf *game, bg_sgf_node node, const char *name, bg_move *cells,
                           size_t capacity);

/** Replaces them by cells of the game's board, as bg_sgf_set_values() does. */
BG_API bg_status bg_sgf_set_cells(bg_sgf *game, bg_sgf_node node, const char *name,
                                  const bg_move *cells, size_t count);

/** The property `C`, or "" if there is none. */
BG_API const char *bg_sgf_comment(const bg_sgf *game, bg_sgf_node node);

/** Replaces that comment. NULL removes it. */
BG_API bg_status bg_sgf_set_comment(bg_sgf *game, bg_sgf_node node, const char *comment);

/** @} */

/** @name Reading
 * @{ */

/** The games of a collection. Unlike other handles it has no clone, and moves on when a call fails.
 */
typedef struct bg_sgf_reader bg_sgf_reader;

/** Options of bg_sgf_open_memory(). */
typedef struct bg_sgf_reader_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the reader and its game. */
    /** Has the rule and size for a game that states none, as in bg_gomoku_read_record(). NULL
     * stands for the default board. */
    const bg_gomoku *board;
    const char *encoding; /**< A name that iconv knows, which overrides each game's `CA`. */
    /** Hears of what is read despite a doubt, such as an illegal move in a variation. */
    void (*warn)(void *context, const bg_error *warning);
    void *context;  /**< Passed to `warn`. It must outlive the reader. */
    bool keep_rule; /**< The rule of `board` holds, whatever a game says. */
} bg_sgf_reader_options;

/** Opens a reader on a copy of `size` bytes. Fails with #BG_ERROR_MEMORY, with #BG_ERROR_LIMIT
 * beyond #BG_GOMOKU_MAX_RECORD, or with #BG_ERROR_UNSUPPORTED for compressed data or an encoding
 * that the platform lacks. */
BG_API bg_status bg_sgf_open_memory(const void *data, size_t size,
                                    const bg_sgf_reader_options *options, bg_sgf_reader **reader,
                                    bg_error *error);

/** Frees a reader. */
BG_API void bg_sgf_reader_destroy(bg_sgf_reader *reader);

/** Reads the next game and checks its main line, or returns #BG_END.
 *
 * `game` belongs to the reader and lasts until its next call; clone it to keep or change it.
 * A bad game fails as in bg_gomoku_read_record() and gives NULL, and the next call reads the next
 * game. Input that holds text but no game counts as one bad game. */
BG_API bg_status bg_sgf_read(bg_sgf_reader *reader, const bg_sgf **game, bg_error *error);

/** @} */

/** @} */

BG_END_API

#endif
