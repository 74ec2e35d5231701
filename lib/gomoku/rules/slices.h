/* The threats of many cells at once, by shifts and masks.
 *
 * A slice has a bit for each cell of a tile: some columns of a band, one in each lane. The cells'
 * neighbours are then an unaligned load and a shift away, and their threats are a Boolean function
 * of those. It gives what the line table gives.
 *
 * Loops have constant bounds, without which Clang does not unroll them well. */
#ifndef BG_GOMOKU_SLICES_H
#define BG_GOMOKU_SLICES_H

#include "gomoku/rules/board.h"
#include "gomoku/rules/lanes.h"

enum {
    THREATS = BG_GOMOKU_L5 + 1,
    DIGITS = 4, /* of a threat's number, in binary */
    /* The rows of five that hold a cell. Span i has its neighbours i to i + 3. */
    SPANS = RADIUS + 1
};

/* A band as one side sees it. */
typedef struct view {
    const band *ours, *theirs;
    bool exact;
} view;

/* The cells so many steps from those of the tile that starts at `lanes`. */
BG_INLINE slice slice_at(const uint16_t *lanes, int direction, int steps) {
    const int right = direction == BG_GOMOKU_VERTICAL ? 0 : steps;
    const int up = (steps * step_of(direction) - right) / ROW;
    return shift_down(load_slice(lanes + right), up);
}

BG_INLINE slice own_at(const uint16_t *ours, const uint16_t *theirs, int direction, int steps) {
    return slice_at(ours, direction, steps) & ~slice_at(theirs, direction, steps);
}

/* Gives `cells` the threat `lowest`, and the next of its kind for each of `count` stones. */
BG_INLINE void credit(slice found[THREATS], slice cells, int lowest, const slice *stones,
                      int count) {
    slice at_least[RADIUS + 1] = {0};
    at_least[0] = ~at_least[0];
    BG_UNROLL
    for (int i = 0; i < RADIUS; i++) {
        BG_UNROLL
        for (int n = RADIUS; n > 0; n--)
            if (i < count)
                at_least[n] |= at_least[n - 1] & stones[i];
    }
    BG_UNROLL
    for (int n = 0; n <= RADIUS; n++)
        if (n <= count)
            found[lowest + 2 * n] |= cells & at_least[n];
}

/* An open span is a dead threat. Two that lie side by side count their common stones once. */
BG_INLINE void find_dead(slice found[THREATS], const slice *open, const slice *own) {
    BG_UNROLL
    for (int i = 0; i + 1 < SPANS; i += 2) {
        const slice with_end = (open[i] & own[i]) | (open[i + 1] & own[i + RADIUS]);
        credit(found, open[i] | open[i + 1], BG_GOMOKU_D1, own + i + 1, RADIUS - 1);
        credit(found, with_end, BG_GOMOKU_D2, own + i + 1, RADIUS - 1);
    }
    credit(found, open[RADIUS], BG_GOMOKU_D1, own + RADIUS, RADIUS);
}

/* Two open spans are a live threat if filling their overlap leaves each one empty cell, next to
 * the overlap. By how far apart they are:  .----.  X.---.X  XX.--.XX  XXX.-.XXX */
BG_INLINE void find_live(slice found[THREATS], const slice *open, const slice *own) {
    BG_UNROLL
    for (int first = 0; first < SPANS; first++) {
        BG_UNROLL
        for (int second = 0; second < SPANS; second++) {
            const int apart = second - first, shared = RADIUS - apart;
            if (apart <= 0)
                continue;
            slice both = open[first] & open[second];
            BG_UNROLL
            for (int outer = 0; outer < RADIUS; outer++)
                if (outer + 1 < apart)
                    both &= own[first + outer] & own[first + SPANS + outer];
            credit(found, both, BG_GOMOKU_L4 - 2 * shared, own + second, shared);
        }
    }
}

/* The number of each cell's strongest threat. A digit flips at each multiple of its value. */
BG_INLINE void write_digits(slice digits[DIGITS], const slice found[THREATS]) {
    slice at_least = {0}, flips[DIGITS] = {0};
    BG_UNROLL
    for (int threat = BG_GOMOKU_L5; threat > BG_GOMOKU_NO_THREAT; threat--) {
        at_least |= found[threat];
        BG_UNROLL
        for (int digit = 0; digit < DIGITS; digit++)
            if (threat % (1 << digit) == 0)
                flips[digit] ^= at_least;
    }
    BG_UNROLL
    for (int digit = 0; digit < DIGITS; digit++)
        digits[digit] = flips[digit];
}

/* The threats of the tile that starts at a column, along one direction. */
BG_INLINE void classify(slice digits[DIGITS], const view *cells, int column, int direction) {
    const uint16_t *ours = cells->ours->usable + MARGIN + column;
    const uint16_t *theirs = cells->theirs->usable + MARGIN + column;
    slice own[NEIGHBOURS], usable[NEIGHBOURS], open[SPANS], found[THREATS] = {0};
    BG_UNROLL
    for (int i = 0; i < NEIGHBOURS; i++) {
        /* Walls pass for own stones here, but no open span holds one. */
        own[i] = ~slice_at(theirs, direction, steps_to_neighbour(i));
        usable[i] = slice_at(ours, direction, steps_to_neighbour(i));
    }
    const slice vacant = load_slice(ours) & load_slice(theirs);
    BG_UNROLL
    for (int i = 0; i < SPANS; i++)
        open[i] = vacant & (usable[i] & usable[i + 1]) & (usable[i + 2] & usable[i + 3]);
    if (cells->exact) {
        BG_UNROLL
        for (int i = 0; i < SPANS; i++)
            open[i] &= ~(own_at(ours, theirs, direction, i - MARGIN) |
                         own_at(ours, theirs, direction, i + 1));
    }
    find_dead(found, open, own);
    find_live(found, open, own);
    write_digits(digits, found);
}

#endif
