/* The threats of many cells at once, by shifts and masks.
 *
 * A slice has a bit for each cell of a tile: some columns of a band, one in each lane. The cells'
 * neighbours are then an unaligned load and a shift away, and their threats are a Boolean function
 * of those. It gives what the line table gives. */
#ifndef BG_GOMOKU_SLICES_H
#define BG_GOMOKU_SLICES_H

#include "gomoku/rules/board.h"
#include "gomoku/rules/lanes.h"

enum {
    DIGITS = 4,       /* of a threat's number, in binary */
    COUNT_DIGITS = 3, /* of the stones in a span */
    /* The rows of five that hold a cell, open if they can still become a five. Span i has its
     * neighbours i to i + 3. */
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

/* The own stones in span i, in binary. Spans 0 and 1 share their first sum, as do 2 and 3. */
BG_INLINE void count_stones(slice count[COUNT_DIGITS], const slice own[NEIGHBOURS], int i) {
    const slice *three = own + (i | 1), fourth = own[i % 2 ? i + RADIUS - 1 : i];
    const slice ones = three[0] ^ three[1] ^ three[2];
    const slice twos = (three[0] & three[1]) | ((three[0] ^ three[1]) & three[2]);
    count[0] = ones ^ fourth;
    count[1] = twos ^ (ones & fourth);
    count[2] = twos & (ones & fourth);
}

/* Keeps the spans with the most stones, and gives that number. */
BG_INLINE void keep_fullest(slice spans[SPANS], slice most[COUNT_DIGITS],
                            const slice own[NEIGHBOURS]) {
    slice counts[SPANS][COUNT_DIGITS];
    BG_UNROLL
    for (int i = 0; i < SPANS; i++)
        count_stones(counts[i], own, i);
    BG_UNROLL
    for (int digit = COUNT_DIGITS - 1; digit >= 0; digit--) {
        slice some = {0};
        BG_UNROLL
        for (int i = 0; i < SPANS; i++)
            some |= spans[i] & counts[i][digit];
        BG_UNROLL
        for (int i = 0; i < SPANS; i++)
            spans[i] &= counts[i][digit] | ~some;
        most[digit] = some;
    }
}

/* Two of the fullest spans make a threat live if filling their overlap leaves each with one empty
 * cell, next to the overlap. By how far apart they are:  .----.  X.---.X  XX.--.XX  XXX.-.XXX */
BG_INLINE slice find_live(const slice fullest[SPANS], const slice own[NEIGHBOURS]) {
    slice live = {0}, has_partner = fullest[0]; /* an earlier span, with those outer stones */
    BG_UNROLL
    for (int i = 1; i < SPANS; i++) {
        live |= fullest[i] & has_partner & ~own[i - 1];
        if (i + 1 < SPANS)
            has_partner = fullest[i] | (has_partner & own[i - 1] & own[i + RADIUS]);
    }
    return live;
}

/* The threats of the tile that starts at a column, along one direction. */
BG_INLINE void classify(slice digits[DIGITS], const view *cells, int column, int direction) {
    const uint16_t *ours = cells->ours->usable + MARGIN + column;
    const uint16_t *theirs = cells->theirs->usable + MARGIN + column;
    slice own[NEIGHBOURS], usable[NEIGHBOURS], open[SPANS];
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
    const slice has_room = open[0] | open[1] | open[2] | open[3] | open[4];
    slice stones[COUNT_DIGITS];
    keep_fullest(open, stones, own);
    const slice live = find_live(open, own);

    /* A threat's number is twice its stones, and 1 more if it is dead or 2 if it is live. */
    const slice carry = stones[0] & live;
    digits[0] = has_room & ~live;
    digits[1] = stones[0] ^ live;
    digits[2] = stones[1] ^ carry;
    digits[3] = stones[2] | (stones[1] & carry);
}

#endif
