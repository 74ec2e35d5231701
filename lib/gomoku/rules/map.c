/* The threats of a whole board. Compiled once for each CPU path. */
#include "gomoku/rules/slices.h"

enum {
    /* A band cannot judge the rows near its edge, so the upper one takes over this far in. */
    HANDOVER = MARGIN
};
static_assert(UPPER_BAND + HANDOVER + MARGIN <= BAND_ROWS, "two bands cover the largest board");

typedef struct tile {
    slice digits[DIRECTIONS][DIGITS];
} tile;

static view view_of(const band bands[COLORS], int color, bool exact) {
    return (view){&bands[color], &bands[!color], exact};
}

static BG_NOINLINE void classify_tile(tile *threats, const view *cells, int column) {
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        classify(threats->digits[direction], cells, column, direction);
        BG_FORGET_MEMORY();
    }
}

/* One step of a transposition. Of each two groups of `width` bits, the higher in `low` changes
 * places with the lower in `high`. */
BG_INLINE void exchange(slice *low, slice *high, int width) {
    const unsigned lower_groups = 0xFFFFU / ((1U << width) + 1);
    const slice moved = (*low >> width ^ *high) & IN_EACH_LANE(lower_groups);
    *low ^= moved << width;
    *high ^= moved;
}

/* Afterwards the lanes of slice i hold the whole numbers of rows i, i + 4, i + 8 and i + 12. */
BG_INLINE void gather_digits(slice digits[DIGITS]) {
    exchange(&digits[0], &digits[1], 1);
    exchange(&digits[2], &digits[3], 1);
    exchange(&digits[0], &digits[2], 2);
    exchange(&digits[1], &digits[3], 2);
}

/* A lane has a byte for each of two directions, and that the numbers of `row` and `row` + 4. */
BG_INLINE void store_rows(uint8_t (*out)[DIRECTIONS], int row, int first_row, slice straight,
                          slice diagonal) {
    slice cells[2];
    interleave(cells, straight, diagonal);
    BG_UNROLL
    for (int half = 0; half < 2; half++) {
        const int cell = row * ROW + half * LANES / 2;
        if (row >= first_row)
            store_slice(out[cell], cells[half] & IN_EACH_LANE(0x0F0F));
        if (row + 4 >= first_row)
            store_slice(out[cell + 4 * ROW], cells[half] >> 4 & IN_EACH_LANE(0x0F0F));
    }
}

/* `out` is the band's first cell. Leaves the rows below `first_row` alone. */
static void map_band(view cells, int size, int first_row, uint8_t (*restrict out)[DIRECTIONS]) {
    const int low = place_of_low_byte();
    for (int column = 0; column < size; column += LANES) {
        tile threats;
        classify_tile(&threats, &cells, column);
        BG_UNROLL
        for (int direction = 0; direction < DIRECTIONS; direction++)
            gather_digits(threats.digits[direction]);
        BG_UNROLL
        for (int row = 0; row < DIGITS; row++) {
            slice straight[2] = {threats.digits[low][row], threats.digits[!low][row]};
            slice diagonal[2] = {threats.digits[2 + low][row], threats.digits[2 + !low][row]};
            exchange(&straight[0], &straight[1], 8);
            exchange(&diagonal[0], &diagonal[1], 8);
            store_rows(out + column, row, first_row, straight[0], diagonal[0]);
            store_rows(out + column, row + 8, first_row, straight[1], diagonal[1]);
        }
    }
}

static void map_threats(const bg_gomoku *board, int color, bg_gomoku_threat_map *map) {
    const bool exact = board->exact[color];
    map_band(view_of(board->lower, color, exact), board->size, 0, map->threats);
    if (board->size > BAND_ROWS)
        map_band(view_of(board->upper, color, exact), board->size, HANDOVER,
                 &map->threats[UPPER_BAND * ROW]);
}

/* A foul needs a live four, or two lines of a live three or more. Read as freestyle, an overline
 * is more than that, and no line is weaker than in renju. */
static void suspect_in_band(view cells, int size, int bottom, uint32_t columns[ROW]) {
    static_assert(BG_GOMOKU_L3 == 2 + 4 && BG_GOMOKU_L4 == 8, "the digits below");
    for (int column = 0; column < size; column += LANES) {
        tile threats;
        classify_tile(&threats, &cells, column);
        slice suspects = {0}, forcing = {0};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const slice *digits = threats.digits[direction];
            const slice three_or_dead_four = digits[1] & digits[2];
            suspects |= digits[3] | (three_or_dead_four & forcing);
            forcing |= three_or_dead_four;
        }
        uint16_t lanes[LANES];
        store_slice(lanes, suspects);
        for (int lane = 0; lane < LANES; lane++)
            columns[column + lane] |= (uint32_t)lanes[lane] << bottom;
    }
}

/* Near its edge a band sees too little but never too much, so the bands' suspects add up. */
static void find_suspects(const bg_gomoku *board, uint32_t columns[ROW]) {
    memset(columns, 0, ROW * sizeof *columns);
    suspect_in_band(view_of(board->lower, BG_BLACK, false), board->size, 0, columns);
    if (board->size > BAND_ROWS)
        suspect_in_band(view_of(board->upper, BG_BLACK, false), board->size, UPPER_BAND, columns);
}

const map_path BG_ON_PATH(bg_gomoku_map) = {map_threats, find_suspects};
