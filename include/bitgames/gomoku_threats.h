/** @file
 * The threats on a gomoku board. */
#ifndef BG_GOMOKU_THREATS_H
#define BG_GOMOKU_THREATS_H

#include <bitgames/gomoku.h>

BG_BEGIN_API

/** @defgroup gomoku_threats Gomoku threats
 * @ingroup gomoku
 * What a stone of either colour would threaten on an empty cell, whoever is to move.
 * The conventions of @ref base apply.
 *
 * Threats follow from the stones alone, and count only fives that pass through the cell. A cell
 * that is occupied or off the board has none. No call here allocates.
 *
 * In renju, Black's lines read as under the standard rule and White's as in freestyle. What one
 * line shows may be forbidden by the others; bg_gomoku_threat_cells() allows for that.
 * @{ */

/** The four lines through a cell. */
typedef enum bg_gomoku_direction {
    BG_GOMOKU_HORIZONTAL = 0, /**< Runs to the right. */
    BG_GOMOKU_VERTICAL = 1,   /**< Runs up. */
    BG_GOMOKU_RISING = 2,     /**< Runs to the right and up. */
    BG_GOMOKU_FALLING = 3     /**< Runs to the right and down. */
} bg_gomoku_direction;

/** What a stone makes along one line, weakest first: the strongest description that fits. */
typedef enum bg_gomoku_threat {
    BG_GOMOKU_NO_THREAT = 0, /**< There is no room for a five. */
    BG_GOMOKU_D1 = 1,        /**< Dead one: one more stone can make a dead two. */
    BG_GOMOKU_L1 = 2,        /**< Live one: one more stone can make a live two. */
    BG_GOMOKU_D2 = 3,        /**< Dead two: one more stone can make a dead three. */
    BG_GOMOKU_L2 = 4,        /**< Live two: one more stone can make a live three. */
    BG_GOMOKU_D3 = 5,        /**< Dead three: one more stone can make a dead four. */
    BG_GOMOKU_L3 = 6,        /**< Live three: one more stone can make a live four. */
    BG_GOMOKU_D4 = 7,        /**< Dead four: one cell completes a five. */
    BG_GOMOKU_L4 = 8,        /**< Live four: two or more cells complete a five. */
    BG_GOMOKU_L5 = 9         /**< Five. */
} bg_gomoku_threat;

/** @name One cell
 * @{ */

/** The threat that a stone on a cell would make in one direction. */
BG_API bg_gomoku_threat bg_gomoku_threat_at(const bg_gomoku *board, bg_color color, bg_move cell,
                                            bg_gomoku_direction direction);

/** Lists that threat's zone: the cells, at most 8, where one more stone makes a two of a one, a
 * three of a two, a four of a three or a five of a four. */
BG_API size_t bg_gomoku_threat_zone(const bg_gomoku *board, bg_color color, bg_move cell,
                                    bg_gomoku_direction direction, bg_move *cells, size_t capacity);

/** Lists that threat's defence: the cells, at most 8, where an opposing stone leaves a four with no
 * five, or a live three with no live four. Weaker threats need none, and a live four has none. */
BG_API size_t bg_gomoku_threat_defence(const bg_gomoku *board, bg_color color, bg_move cell,
                                       bg_gomoku_direction direction, bg_move *cells,
                                       size_t capacity);

/** The M-mask feature of an empty cell: its 32 neighbours within four steps along its lines.
 * Each direction has 16 bits, from bit `16 * direction`. They hold the cells at steps -4 to -1 and
 * 1 to 4, lowest first, with two bits each: 0 off the board, 1 own, 2 opposing, 3 empty. */
BG_API uint64_t bg_gomoku_feature(const bg_gomoku *board, bg_color color, bg_move cell);

/** One of the 65,536 states of a line. In a mask, bit n is the nth of the line's eight cells. */
typedef struct bg_gomoku_line_state {
    uint8_t threat;  /**< A #bg_gomoku_threat. */
    uint8_t zone;    /**< The mask of the threat zone. */
    uint8_t defence; /**< The mask of the defence. */
} bg_gomoku_line_state;

/** Looks up 16 bits of a feature. Under the standard rule the answer assumes that no own stone
 * stands five steps away; the calls that take a board look there too. For renju it gives
 * Black's reading. */
BG_API bg_gomoku_line_state bg_gomoku_look_up(bg_gomoku_rule rule, uint16_t line);

/** @} */

/** @name The whole board
 * @{ */

/** What a stone makes along all its lines. One cell can be of several kinds. */
typedef enum bg_gomoku_threat_kind {
    BG_GOMOKU_MAKES_FIVE = 0,  /**< A five. */
    BG_GOMOKU_MAKES_FOUR = 1,  /**< A live or dead four along some line. */
    BG_GOMOKU_MAKES_THREE = 2, /**< A live three along some line. */
    /** A live four, or two lines that each have a four or a live three. */
    BG_GOMOKU_MAKES_DOUBLE = 3
} bg_gomoku_threat_kind;

/** Lists, in rising order, the cells where a side makes a kind of threat.
 * In renju, Black makes none on a forbidden cell, and only real threes count. */
BG_API size_t bg_gomoku_threat_cells(const bg_gomoku *board, bg_color color,
                                     bg_gomoku_threat_kind kind, bg_move *cells, size_t capacity);

/** The threats of one side. */
typedef struct bg_gomoku_threat_map {
    uint8_t threats[BG_GOMOKU_CELLS][4]; /**< A #bg_gomoku_threat, by cell and direction. */
} bg_gomoku_threat_map;

/** Classes every cell at once. Entries for cells off the board are zeroed or left alone. */
BG_API bg_status bg_gomoku_map_threats(const bg_gomoku *board, bg_color color,
                                       bg_gomoku_threat_map *map);

/** @} */

/** @} */

BG_END_API

#endif
