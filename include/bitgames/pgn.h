/** @file
 * Chess games in Portable Game Notation. */
#ifndef BG_PGN_H
#define BG_PGN_H

#include <bitgames/chess.h>
#include <bitgames/svg.h>

BG_BEGIN_API

/** @defgroup pgn PGN
 * @ingroup chess
 * A game as tags and a tree of moves, a streaming reader and a writer.
 *
 * A game holds only legal moves, and only UTF-8 text with no control codes. A string that a game
 * returns belongs to it, and lasts until the game changes. A call that adds to a game can fail
 * with #BG_ERROR_MEMORY, or with #BG_ERROR_LIMIT beyond the limits below. A node that the game
 * lacks is #BG_ERROR_ARGUMENT, as is the root where a move is needed. The conventions of @ref base
 * apply.
 *
 * The seven tags of the roster, `FEN`, `SetUp` and `Variant` count against neither
 * #BG_PGN_MAX_TAGS nor #BG_PGN_MAX_TEXT.
 * @{ */

#define BG_PGN_MAX_MOVES 1000000   /**< The most moves of a game, variations included. */
#define BG_PGN_MAX_NESTING 1000    /**< The most variations inside one another. */
#define BG_PGN_MAX_TAGS 256        /**< The most tags of a game. */
#define BG_PGN_MAX_NAGS 12         /**< The most different NAGs of a move. */
#define BG_PGN_MAX_WORD 255        /**< The most bytes of a move or a tag's name. */
#define BG_PGN_MAX_VALUE 16384     /**< The most bytes of a tag's value. */
#define BG_PGN_MAX_COMMENT 1048576 /**< The most bytes of a comment. */
#define BG_PGN_MAX_TEXT 16777216   /**< The most bytes of all of a game's tags and comments. */

/** @name Games
 * @{ */

/** A game: its tags, its start position and its tree of moves. */
typedef struct bg_pgn bg_pgn;

/** Options of bg_pgn_create(). */
typedef struct bg_pgn_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the game. */
} bg_pgn_options;

/** Creates a game with no tags and no moves, from the standard start position. */
BG_API bg_status bg_pgn_create(const bg_pgn_options *options, bg_pgn **game);

/** Copies a game with its allocator. Nodes keep their numbers. */
BG_API bg_status bg_pgn_clone(const bg_pgn *game, bg_pgn **clone);

/** Frees a game. */
BG_API void bg_pgn_destroy(bg_pgn *game);

/** Replaces the start position and all moves by a position's history. It sets the tags `FEN`,
 * `SetUp` and `Variant` to match. `Result` follows the board, except that one which the old moves
 * did not bring about, such as a resignation, stays unless the new ones end the game. */
BG_API bg_status bg_pgn_set_history(bg_pgn *game, const bg_chess *position);

/** Replaces the start position by a setup, and removes all moves. The comment before them stays.
 * A setup that cannot be played, such as one with no kings, makes the game a diagram, as studies
 * have them: it has tags and a comment, but no position and no moves. */
BG_API bg_status bg_pgn_set_setup(bg_pgn *game, const bg_chess_setup *setup);

/** Describes the start position or the diagram in `setup`, whose `size` you have set. */
BG_API bg_status bg_pgn_get_setup(const bg_pgn *game, bg_chess_setup *setup);

/** Writes a game in export form, with a blank line at its end so that games can be joined.
 * Fails with #BG_ERROR_BUFFER, #BG_ERROR_MEMORY, or #BG_ERROR_LIMIT if it could not be read again:
 * beyond #BG_PGN_MAX_NESTING, or where a comment and the preface after it are too long together. */
BG_API bg_status bg_pgn_write(const bg_pgn *game, char *text, size_t capacity, size_t *length);

/** @} */

/** @name Tags
 * Names match in any letter case.
 * @{ */

/** The value of a tag, or NULL. */
BG_API const char *bg_pgn_tag(const bg_pgn *game, const char *name);

/** The name of the tag at an index, from 0 in the order of their coming; NULL after the last. */
BG_API const char *bg_pgn_tag_name(const bg_pgn *game, size_t index);

/** Sets a tag, or removes it if `value` is NULL. Fails with #BG_ERROR_ARGUMENT if the name is not
 * made of letters, digits and `_+#=:-`, for a `Result` that is no result, and for `FEN`, `SetUp`
 * and `Variant`, which follow from bg_pgn_set_history() and bg_pgn_set_setup(). */
BG_API bg_status bg_pgn_set_tag(bg_pgn *game, const char *name, const char *value);

/** What the `Result` tag says. */
BG_API bg_result bg_pgn_result(const bg_pgn *game);

/** @} */

/** @name The tree of moves
 * Follow bg_pgn_next() from #BG_PGN_ROOT to walk the main line. Where there is no such node, a
 * query gives #BG_PGN_NO_NODE.
 * @{ */

/** A move in a game's tree, and the position after it. */
typedef uint32_t bg_pgn_node;

#define BG_PGN_ROOT 0U             /**< The start position, which has no move. */
#define BG_PGN_NO_NODE 0xFFFFFFFFU /**< The absence of a node. */

/** The node's move, which may be #BG_CHESS_NULL_MOVE; #BG_NO_MOVE for the root. */
BG_API bg_move bg_pgn_move(const bg_pgn *game, bg_pgn_node node);

/** The main move after a node. */
BG_API bg_pgn_node bg_pgn_next(const bg_pgn *game, bg_pgn_node node);

/** The next of the variations that replace a node's move. */
BG_API bg_pgn_node bg_pgn_alternative(const bg_pgn *game, bg_pgn_node node);

/** The node that a node's move was played from. */
BG_API bg_pgn_node bg_pgn_previous(const bg_pgn *game, bg_pgn_node node);

/** The last node of the main line. */
BG_API bg_pgn_node bg_pgn_last(const bg_pgn *game);

/** The first of a node's main move and its alternatives that plays a move. */
BG_API bg_pgn_node bg_pgn_find(const bg_pgn *game, bg_pgn_node node, bg_move move);

/** Gives `position` the game's start and mode, and plays the moves up to a node.
 * Fails with #BG_ERROR_MEMORY, or #BG_ERROR_POSITION for a diagram. */
BG_API bg_status bg_pgn_position(const bg_pgn *game, bg_pgn_node node, bg_chess *position);

/** Adds a move or null move after a node: as its main move if it has none, or else as its last
 * variation. `added` may be NULL. Fails with #BG_ERROR_ILLEGAL_MOVE, or #BG_ERROR_POSITION for a
 * diagram. */
BG_API bg_status bg_pgn_add_move(bg_pgn *game, bg_pgn_node node, bg_move move, bg_pgn_node *added);

/** Adds moves one after another in that way, all or none. `added` receives the last, or `node` if
 * there are none, and may be NULL. */
BG_API bg_status bg_pgn_add_line(bg_pgn *game, bg_pgn_node node, const bg_move *moves, size_t count,
                                 bg_pgn_node *added);

/** Makes a node the main move among its alternatives. */
BG_API bg_status bg_pgn_promote(bg_pgn *game, bg_pgn_node node);

/** Moves a node one place down among its alternatives, unless it is the last. */
BG_API bg_status bg_pgn_demote(bg_pgn *game, bg_pgn_node node);

/** Removes a move and all that follows it. Their numbers then name no node, and their room serves
 * new moves, whose numbers may be large. */
BG_API bg_status bg_pgn_remove(bg_pgn *game, bg_pgn_node node);

/** @} */

/** @name Annotations
 * In a comment, each run of spaces and line ends is one space, and `}` becomes `)`.
 * @{ */

/** The comment after a move, or for the root the one before the first move. "" if none. */
BG_API const char *bg_pgn_comment(const bg_pgn *game, bg_pgn_node node);

/** Replaces that comment. NULL removes it. */
BG_API bg_status bg_pgn_set_comment(bg_pgn *game, bg_pgn_node node, const char *comment);

/** The comment before a move that starts a variation or resumes the line after one. "" if none. */
BG_API const char *bg_pgn_preface(const bg_pgn *game, bg_pgn_node node);

/** Replaces that comment. NULL removes it. The root has none. */
BG_API bg_status bg_pgn_set_preface(bg_pgn *game, bg_pgn_node node, const char *comment);

/** Lists a move's numeric annotation glyphs, such as 1 for `!`. */
BG_API size_t bg_pgn_nags(const bg_pgn *game, bg_pgn_node node, uint8_t *nags, size_t capacity);

/** Replaces them, dropping zeros and repeats. The root has none. */
BG_API bg_status bg_pgn_set_nags(bg_pgn *game, bg_pgn_node node, const uint8_t *nags, size_t count);

/** Whether the comment has a clock, as in `[%%clk 0:02:59.4]`. If so, gives the time left. */
BG_API bool bg_pgn_clock(const bg_pgn *game, bg_pgn_node node, uint64_t *milliseconds);

/** Puts a clock, of less than a million hours, into the comment in place of any other. */
BG_API bg_status bg_pgn_set_clock(bg_pgn *game, bg_pgn_node node, uint64_t milliseconds);

/** The same as bg_pgn_clock() for the time that the move took, as in `[%%emt 0:00:05]`. */
BG_API bool bg_pgn_elapsed(const bg_pgn *game, bg_pgn_node node, uint64_t *milliseconds);

/** The same as bg_pgn_set_clock() for that time. */
BG_API bg_status bg_pgn_set_elapsed(bg_pgn *game, bg_pgn_node node, uint64_t milliseconds);

/** Whether the comment has an evaluation, as in `[%%eval -0.6]` or `[%%eval #3]`. If so, gives
 * centipawns or moves to mate, both from White's side, and sets the other to 0. */
BG_API bool bg_pgn_evaluation(const bg_pgn *game, bg_pgn_node node, int *centipawns, int *mate);

/** Puts an evaluation into the comment in place of any other: `mate` unless that is 0.
 * Both lie within a hundred million of zero. For a search's result, use bg_pgn_set_score(). */
BG_API bg_status bg_pgn_set_evaluation(bg_pgn *game, bg_pgn_node node, int centipawns, int mate);

/** Puts a search's score, which is for `side`, into the comment as an evaluation. It turns the
 * score to White's side and a forced win into moves to mate. A position that is mate already has no
 * evaluation, so #BG_SCORE_WIN, or minus that, only removes any other. */
BG_API bg_status bg_pgn_set_score(bg_pgn *game, bg_pgn_node node, bg_color side, int score);

/** The depth of the search behind the evaluation, as in `[%%eval 0.17,22]`, or 0. */
BG_API int bg_pgn_depth(const bg_pgn *game, bg_pgn_node node);

/** Gives the comment's evaluation a depth of up to a million, or none for 0.
 * Fails with #BG_ERROR_ARGUMENT if there is no evaluation. */
BG_API bg_status bg_pgn_set_depth(bg_pgn *game, bg_pgn_node node, int depth);

/** Lists the comment's marked squares and arrows, as in `[%%csl Gd4]` and `[%%cal Re2e4]`, ready
 * for a picture. Green is `0x00A000`, red `0xD00000`, yellow `0xE0B000` and blue `0x0040D0`. */
BG_API size_t bg_pgn_marks(const bg_pgn *game, bg_pgn_node node, bg_svg_mark *marks,
                           size_t capacity);

/** Puts marks into the comment in place of all others, each in the nearest of those colours. */
BG_API bg_status bg_pgn_set_marks(bg_pgn *game, bg_pgn_node node, const bg_svg_mark *marks,
                                  size_t count);

/** @} */

/** @name Reading
 * @{ */

/** A stream of games. It holds one game at a time, whatever the size of the input.
 * Unlike other handles it has no clone, and moves on when a call fails. */
typedef struct bg_pgn_reader bg_pgn_reader;

/** Options of the calls that open a reader. */
typedef struct bg_pgn_reader_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the reader and its game. */
    bool main_line_only;    /**< Pass over variations, comments and NAGs unchecked. */
    /** A name that the platform's iconv knows, such as `windows-1251`. A byte-order mark overrides
     * it. Opening fails with #BG_ERROR_UNSUPPORTED if there is no such encoding. */
    const char *encoding;
    /** Hears of what is read despite a doubt, such as a `Result` tag that the moves contradict.
     * It must not call the reader. */
    void (*warn)(void *context, const bg_error *warning);
    void *context; /**< Passed to `warn`. It must outlive the reader. */
    /** A move that cannot be read or played is only a warning: the game or variation ends before
     * it. */
    bool cut_at_bad_move;
    /** Up to #BG_MAX_THREADS; zero means 1. More speed up bg_pgn_read() and change no result. They
     * read the input ahead, and call the allocator at the same time, but never `warn` or the
     * source. Opening fails with #BG_ERROR_UNSUPPORTED in a build without threads. */
    size_t threads;
} bg_pgn_reader_options;

/** Stores up to `capacity` bytes of input and their number in `count`, which is 0 only at the end.
 * Returns false if the input cannot be read. */
typedef bool bg_pgn_source(void *context, void *buffer, size_t capacity, size_t *count);

/** Opens a reader on the file that `fopen` finds at `path`.
 * Fails with #BG_ERROR_IO or #BG_ERROR_MEMORY. */
BG_API bg_status bg_pgn_open_file(const char *path, const bg_pgn_reader_options *options,
                                  bg_pgn_reader **reader, bg_error *error);

/** Opens a reader on bytes that must outlive it. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_pgn_open_memory(const void *data, size_t size,
                                    const bg_pgn_reader_options *options, bg_pgn_reader **reader,
                                    bg_error *error);

/** Opens a reader on a callback, whose `context` must outlive it. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_pgn_open_stream(bg_pgn_source *source, void *context,
                                    const bg_pgn_reader_options *options, bg_pgn_reader **reader,
                                    bg_error *error);

/** Frees a reader, and closes the file that it opened. */
BG_API void bg_pgn_reader_destroy(bg_pgn_reader *reader);

/** Reads the next game and checks its moves, or returns #BG_END.
 *
 * `game` belongs to the reader and lasts until its next call; clone it to keep or change it.
 * A bad game fails with the cause and place of its first fault. `game` then has the tags and the
 * moves before the fault, and the next call reads the next game. Input that holds text but no game
 * counts as one bad game, and so does a game that meets #BG_ERROR_MEMORY. After #BG_ERROR_IO comes
 * #BG_END. So a loop until #BG_END always ends, provided that no argument is NULL. */
BG_API bg_status bg_pgn_read(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error);

/** As bg_pgn_read(), but stops after the tags. Go on with bg_pgn_read_moves(), or ask for the next
 * game, which passes over this one's moves quickly and unchecked. */
BG_API bg_status bg_pgn_read_tags(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error);

/** Completes the game whose tags bg_pgn_read_tags() has just read with success. */
BG_API bg_status bg_pgn_read_moves(bg_pgn_reader *reader, bg_error *error);

/** The position at the end of the main line read so far, with that line as its history.
 * It belongs to the reader and lasts until its next call. NULL for a diagram. */
BG_API const bg_chess *bg_pgn_reader_position(const bg_pgn_reader *reader);

/** The line of the input on which the current game starts, from 1. */
BG_API uint64_t bg_pgn_reader_line(const bg_pgn_reader *reader);

/** @} */

/** @} */

BG_END_API

#endif
