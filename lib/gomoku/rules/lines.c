/* Derives every line state from the definition of five in a row. */
#include "gomoku/rules/lines.h"

#include "base/thread.h"

static line_table five_or_more, exactly_five;
exact_sides bg_gomoku_exact_sides;

static bool makes_five(unsigned state, bool exact) {
    int run = 1;
    for (int bit = RADIUS; bit < NEIGHBOURS && neighbour_in(state, bit) == OWN; bit++)
        run++;
    for (int bit = RADIUS - 1; bit >= 0 && neighbour_in(state, bit) == OWN; bit--)
        run++;
    return exact ? run == 5 : run >= 5;
}

/* The empty cells where putting `content` leaves a threat of at least `lowest`. */
static unsigned cells_leaving(const line_table *table, unsigned state, unsigned content,
                              int lowest) {
    unsigned cells = 0;
    for (int bit = 0; bit < NEIGHBOURS; bit++)
        if (neighbour_in(state, bit) == VACANT &&
            table->threat[with_neighbour(state, bit, content)] >= lowest)
            cells |= 1U << bit;
    return cells;
}

static int threat_of(const line_table *table, unsigned state) {
    int best_next = BG_GOMOKU_NO_THREAT, fives = 0;
    for (int bit = 0; bit < NEIGHBOURS; bit++) {
        if (neighbour_in(state, bit) != VACANT)
            continue;
        int next = table->threat[with_neighbour(state, bit, OWN)];
        best_next = bg_max(best_next, next);
        fives += next == BG_GOMOKU_L5;
    }
    /* Threats of the same kind with one stone fewer are two apart. */
    return fives > 1 ? BG_GOMOKU_L4 : bg_max(best_next - 2, BG_GOMOKU_NO_THREAT);
}

static unsigned defence_of(const line_table *table, unsigned state, int threat) {
    if (threat < BG_GOMOKU_L3)
        return 0;
    return cells_leaving(table, state, WALL, BG_GOMOKU_NO_THREAT) &
           ~cells_leaving(table, state, WALL, bg_min(threat, BG_GOMOKU_D4));
}

static int shape_of(const line_table *table, unsigned state, int threat) {
    int ways = bg_popcount(cells_leaving(table, state, OWN, threat + 2));
    switch (threat) {
    case BG_GOMOKU_D1: return SHAPE_D1;
    case BG_GOMOKU_L1: return SHAPE_L1;
    case BG_GOMOKU_D2: return SHAPE_D2 + (ways > 3);
    case BG_GOMOKU_L2: return SHAPE_L2 + (ways > 2) + (ways > 3);
    case BG_GOMOKU_D3: return SHAPE_D3 + (ways > 2);
    case BG_GOMOKU_L3: return SHAPE_L3 + (ways > 1);
    case BG_GOMOKU_D4: return SHAPE_D4;
    case BG_GOMOKU_L4: return SHAPE_L4;
    default: return SHAPE_NONE;
    }
}

static void derive(line_table *table, unsigned state, bool exact) {
    if (makes_five(state, exact)) {
        table->threat[state] = BG_GOMOKU_L5;
        table->shapes[state] = SHAPE_L5;
        return;
    }
    int threat = threat_of(table, state);
    if (threat == BG_GOMOKU_NO_THREAT)
        return;
    table->threat[state] = (uint8_t)threat;
    /* Dead threats have the odd numbers. */
    const int next_dead_threat = threat % 2 ? threat + 2 : threat + 1;
    table->zone[state] = (uint8_t)cells_leaving(table, state, OWN, next_dead_threat);
    table->fives[state] = threat >= BG_GOMOKU_D4 ? table->zone[state] : 0;
    table->defence[state] = (uint8_t)defence_of(table, state, threat);
    table->shapes[state] = (uint8_t)shape_of(table, state, threat);
}

/* Filling a cell lowers a state's number, so each state finds those that it needs ready. */
static void build(line_table *table, bool exact) {
    for (unsigned state = 0; state < LINE_STATES; state++) {
        /* An opposing stone blocks just as the wall does. */
        unsigned opposing = (unsigned)own_in(swap_sides(state));
        unsigned walled = state ^ opposing * OPPOSING;
        if (walled == state)
            derive(table, state, exact);
        table->threat[state] = table->threat[walled];
        table->zone[state] = table->zone[walled];
        table->defence[state] = table->defence[walled];
        table->fives[state] = table->fives[walled];
        table->shapes[state] = table->shapes[walled];
    }
    for (unsigned state = 0; state < LINE_STATES; state++)
        table->shapes[state] |= (uint8_t)(table->shapes[swap_sides(state)] << 4);
}

static void build_five_or_more(void) {
    build(&five_or_more, false);
}

/* A five through the centre can neither hold nor touch a run of own stones that comes in from five
 * steps away. So the first cell after such a run is as good as a wall. `side` is -1 or 1. */
static uint16_t wall_off_run(uint64_t window, int side) {
    int steps = MARGIN;
    while (steps > 0 && content_at(window, side * steps) == OWN)
        steps--;
    if (steps == 0)
        return 0;
    return (uint16_t)mask_bits(window & ~((uint64_t)VACANT << 2 * (MARGIN + side * steps)));
}

static void build_exactly_five(void) {
    const uint64_t vacant_side = SIDE_STATES - 1;
    for (uint64_t cells = 0; cells < SIDE_STATES; cells++) {
        bg_gomoku_exact_sides.before[cells] = wall_off_run(cells | vacant_side << AFTER_CENTRE, -1);
        bg_gomoku_exact_sides.after[cells] = wall_off_run(vacant_side | cells << AFTER_CENTRE, 1);
    }
    build(&exactly_five, true);
}

const line_table *bg_gomoku_line_table(bool exact) {
    static bg_once built[2];
    bg_run_once(&built[exact], exact ? build_exactly_five : build_five_or_more);
    return exact ? &exactly_five : &five_or_more;
}
