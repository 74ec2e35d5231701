/* The numbers that features give to the stones on a line, and to the distance between two moves. */
#ifndef BG_GOMOKU_LOOKUPS_H
#define BG_GOMOKU_LOOKUPS_H

#include "gomoku/rules/lines.h"

/* A span is what a side can use of a line: its stones and the empty cells, up to the first obstacle
 * each way. It is the same from either end. */
enum {
    SLANTS = 2, /* straight and diagonal */
    HALF_STATES = 1 << 2 * RADIUS,
    HALF_SPANS = 1 + 2 + 4 + 8 + 16,
    SPANS = 376 /* those that make a live four or a five count as one */
};

/* A line through a move's cell. Each side's stones spoil it for the other, so only the side with
 * the better shape counts. Overlines are overlooked. */
typedef struct line_view {
    uint16_t span; /* twice its number, plus one if it is the opponent's */
    uint8_t shape; /* likewise */
    uint8_t zone;
} line_view;

typedef struct lookup_table {
    uint8_t half_spans[2][HALF_STATES];
    uint16_t spans[HALF_SPANS + 1][HALF_SPANS + 1]; /* with a spare, as a shift finds the row */
    uint8_t distances[2 * BG_GOMOKU_NULL_MOVE + 1]; /* by a difference of moves, from the lowest */
    line_view views[LINE_STATES];
} lookup_table;

BG_HIDDEN extern lookup_table bg_gomoku_lookups;

void bg_gomoku_prepare_lookups(void);

static inline size_t span_of(size_t state) {
    const lookup_table *t = &bg_gomoku_lookups;
    return t->spans[t->half_spans[0][state % HALF_STATES]][t->half_spans[1][state / HALF_STATES]];
}

static inline size_t with_slant(size_t number, int direction) {
    return SLANTS * number + (direction >= BG_GOMOKU_RISING);
}

#endif
