/** @file
 * Gomoku games as files and pictures. */
#ifndef BG_GOMOKU_RECORDS_H
#define BG_GOMOKU_RECORDS_H

#include <bitgames/gomoku.h>
#include <bitgames/svg.h>

BG_BEGIN_API

/** @defgroup gomoku_records Gomoku records
 * @ingroup gomoku
 * A game's moves, players and result in any of the usual formats. For SGF's variations and
 * comments, see @ref sgf. The conventions of @ref base apply.
 * @{ */

#define BG_GOMOKU_MAX_RECORD 16777216 /**< The most bytes that bg_gomoku_read_record() takes. */
#define BG_GOMOKU_MAX_PLIES 1024      /**< The most moves of a record, passes included. */
#define BG_GOMOKU_NAME_CAPACITY 128   /**< A player's name is cut to fit this, with its NUL. */

/** A way to record a game. */
typedef enum bg_gomoku_format {
    BG_GOMOKU_MOVE_STRING = 0, /**< `b2h8i9`, as bg_gomoku_play_text() reads it. */
    BG_GOMOKU_PSQ = 1,         /**< Piskvork: `Piskvorky 15x15, 11:11, 0` and a line a move. */
    BG_GOMOKU_SGF = 2,         /**< Smart Game Format with `GM[4]`. Only its main line is read. */
    BG_GOMOKU_OFFSETS = 3,     /**< Gomocup openings, one a line: `0,0, 1,0`. Not written. */
    BG_GOMOKU_REC = 4          /**< Piskvork's older form, with no header. Not written. */
} bg_gomoku_format;

/** What a record says apart from its moves. */
typedef struct bg_gomoku_record {
    size_t size;             /**< Set by #BG_INIT. */
    size_t count;            /**< How many games the text that was read holds. */
    bg_gomoku_format format; /**< The format that was read, or is to be written. */
    bg_result result;        /**< The board's result if it has one, or else the record's. */
    char black[BG_GOMOKU_NAME_CAPACITY]; /**< Black's player: UTF-8 with no control codes. */
    char white[BG_GOMOKU_NAME_CAPACITY]; /**< White's player. */
} bg_gomoku_record;

/** Options of bg_gomoku_read_record(). */
typedef struct bg_gomoku_record_options {
    size_t size;          /**< Set by #BG_INIT. */
    size_t index;         /**< Which game of an SGF collection or a list, from 0. */
    bool keep_rule;       /**< The board's rule holds, whatever the record says. */
    const char *encoding; /**< A name that iconv knows, which overrides SGF's `CA`. */
    /** Hears of what is read despite a doubt, such as a result that the board belies. */
    void (*warn)(void *context, const bg_error *warning);
    void *context; /**< Passed to `warn`. */
} bg_gomoku_record_options;

/** Replaces the board and its history by a recorded game, telling the format from the content.
 *
 * `data` is `size` bytes of UTF-8, Latin-1, UTF-16 or a named encoding. The size and the rule that
 * the record states replace the board's. Where it states no rule the board's holds, except that
 * outer-open gives way to freestyle if a PSQ, an SGF or an opening does not start on the outer
 * rings. `record`, whose `size` you have set, may be NULL.
 *
 * Fails with #BG_ERROR_SYNTAX, #BG_ERROR_ILLEGAL_MOVE, #BG_ERROR_POSITION, #BG_ERROR_LIMIT or
 * #BG_ERROR_MEMORY; with #BG_ERROR_UNSUPPORTED for a game, rule, size or encoding that the library
 * lacks; or with #BG_END if there is no game at the index. */
BG_API bg_status bg_gomoku_read_record(bg_gomoku *board, const void *data, size_t size,
                                       const bg_gomoku_record_options *options,
                                       bg_gomoku_record *record, bg_error *error);

/** Writes the board's history in the format of `record`, or as a move string if that is NULL.
 * Only SGF holds set-up stones, and PSQ holds no pass: those fail with #BG_ERROR_UNSUPPORTED.
 * Also fails with #BG_ERROR_BUFFER, #BG_ERROR_LIMIT or, for SGF, #BG_ERROR_MEMORY. */
BG_API bg_status bg_gomoku_write_record(const bg_gomoku *board, const bg_gomoku_record *record,
                                        char *text, size_t capacity, size_t *length);

/** @} */

/** @ingroup svg
 * Draws a gomoku board. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_gomoku_write_svg(const bg_gomoku *board, const bg_svg_options *options,
                                     char *text, size_t capacity, size_t *length);

BG_END_API

#endif
