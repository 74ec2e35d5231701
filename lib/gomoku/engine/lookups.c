#include "gomoku/engine/lookups.h"

#include "gomoku/engine/terms.h"

lookup_table bg_gomoku_lookups;

static uint8_t half_span(size_t half, int is_later) {
    int number = 0;
    for (int steps = RADIUS; steps > 0; steps--) {
        const unsigned content = neighbour_in(half, is_later ? steps - 1 : RADIUS - steps);
        number = content == OWN ? 2 * number + 1 : content == VACANT ? 2 * number + 2 : 0;
    }
    return (uint8_t)number;
}

static void number_spans(lookup_table *t, const line_table *lines) {
    size_t examples[2][HALF_SPANS] = {{0}};
    for (int is_later = 0; is_later < 2; is_later++) {
        for (size_t half = 0; half < HALF_STATES; half++) {
            t->half_spans[is_later][half] = half_span(half, is_later);
            examples[is_later][t->half_spans[is_later][half]] = half;
        }
    }
    uint16_t count = 1;
    for (size_t before = 0; before < HALF_SPANS; before++) {
        for (size_t after = 0; after <= before; after++) {
            const size_t state = examples[0][before] + HALF_STATES * examples[1][after];
            if ((lines->shapes[state] & 15) < SHAPE_L4)
                t->spans[before][after] = t->spans[after][before] = count++;
        }
    }
    assert(count == SPANS);
}

static void view_lines(lookup_table *t, const line_table *lines) {
    for (size_t state = 0; state < LINE_STATES; state++) {
        const int own = lines->shapes[state] & 15, opposing = lines->shapes[state] >> 4;
        const bool waits = opposing > own;
        const size_t seen = waits ? (size_t)swap_sides(state) : state;
        t->views[state] = (line_view){.span = (uint16_t)(COLORS * span_of(seen) + waits),
                                      .shape = (uint8_t)(COLORS * bg_max(own, opposing) + waits),
                                      .zone = lines->zone[seen]};
    }
}

void bg_gomoku_prepare_lookups(void) {
    lookup_table *t = &bg_gomoku_lookups;
    const line_table *lines = bg_gomoku_line_table(false);
    number_spans(t, lines);
    view_lines(t, lines);
    for (int i = 0; i < (int)BG_COUNT(t->distances); i++)
        t->distances[i] = (uint8_t)distance_of(i - (int)BG_GOMOKU_NULL_MOVE);
}
