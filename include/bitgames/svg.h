/** @file
 * What the SVG pictures of both games share. */
#ifndef BG_SVG_H
#define BG_SVG_H

#include <bitgames/base.h>

BG_BEGIN_API

/** @defgroup svg Pictures
 * Boards as self-contained SVG documents. The conventions of @ref base apply.
 * @{ */

#define BG_SVG_MAX_PIXELS 100000 /**< The widest picture. */

/** An arrow between two squares or cells, or a ring around one if they are the same. */
typedef struct bg_svg_mark {
    uint32_t from;  /**< A chess square or a gomoku cell. */
    uint32_t to;    /**< The same. */
    uint32_t color; /**< As `0xRRGGBB`. Zero means green. */
} bg_svg_mark;

/** Options of bg_chess_write_svg() and bg_gomoku_write_svg(). */
typedef struct bg_svg_options {
    size_t size;              /**< Set by #BG_INIT. */
    const char *title;        /**< Any text, for tooltips and screen readers. May be NULL. */
    const bg_svg_mark *marks; /**< Arrows and rings, drawn over the board in this order. */
    size_t mark_count;        /**< Their number. */
    int pixels;               /**< Width and height, up to #BG_SVG_MAX_PIXELS. Zero means 480. */
    bool flipped;             /**< Turns the board half round: in chess, Black is at the bottom. */
    bool no_coordinates;      /**< Leaves out the border with its letters and numbers. */
    bool no_last_move;        /**< Does not show the last move, a check or a winning line. */
    bool move_numbers;        /**< In gomoku, numbers the stones of the history. */
    /** In gomoku, puts a diamond in a side's colour where it makes a five, a four or a live three,
     * with that number in it. A red edge shows a five or a double threat. */
    bool threats;
} bg_svg_options;

/** @} */

BG_END_API

#endif
