/* Derives every line state from the definition of five in a row. */
#include "gomoku/rules/lines.h"

#include "base/thread.h"

static line_table five_or_more, exactly_five;

static unsigned neighbour(unsigned state, int bit) {
    return state >> 2 * bit & 3;
}

static unsigned with_neighbour(unsigned state, int bit, unsigned content) {
    return (state & ~(3U << 2 * bit)) | content << 2 * bit;
}

static bool makes_five(unsigned state, bool exact) {
    int run = 1;
    for (int bit = RADIUS; bit < NEIGHBOURS && neighbour(state, bit) == OWN; bit++)
        run++;
    for (int bit = RADIUS - 1; bit >= 0 && neighbour(state, bit) == OWN; bit--)
        run++;
    return exact ? run == 5 : run >= 5;
}

/* The empty cells where putting `content` leaves a threat of at least `lowest`. */
static unsigned cells_leaving(const line_table *table, unsigned state, unsigned content,
                              int lowest) {
    unsigned cells = 0;
    for (int bit = 0; bit < NEIGHBOURS; bit++)
        if (neighbour(state, bit) == VACANT &&
            table->threat[with_neighbour(state, bit, content)] >= lowest)
            cells |= 1U << bit;
    return cells;
}

static int threat_of(const line_table *table, unsigned state) {
    int best_next = BG_GOMOKU_NO_THREAT, fives = 0;
    for (int bit = 0; bit < NEIGHBOURS; bit++) {
        if (neighbour(state, bit) != VACANT)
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
    table->zone[state] = (uint8_t)cells_leaving(table, state, OWN, (threat + 1) | 1);
    table->defence[state] = (uint8_t)defence_of(table, state, threat);
    table->shapes[state] = (uint8_t)shape_of(table, state, threat);
}

/* Filling a cell lowers a state's number, so each state finds those that it needs ready. */
static void build(line_table *table, bool exact) {
    for (unsigned state = 0; state < LINE_STATES; state++) {
        /* An opposing stone blocks just as the wall does. */
        unsigned walled = state & (0x5555 | state << 1);
        if (walled == state)
            derive(table, state, exact);
        table->threat[state] = table->threat[walled];
        table->zone[state] = table->zone[walled];
        table->defence[state] = table->defence[walled];
        table->shapes[state] = table->shapes[walled];
    }
    for (unsigned state = 0; state < LINE_STATES; state++)
        table->shapes[state] |= (uint8_t)(table->shapes[swap_sides(state)] << 4);
}

static void build_five_or_more(void) {
    build(&five_or_more, false);
}

static void build_exactly_five(void) {
    build(&exactly_five, true);
}

const line_table *bg_gomoku_line_table(bool exact) {
    static bg_once built[2];
    bg_run_once(&built[exact], exact ? build_exactly_five : build_five_or_more);
    return exact ? &exactly_five : &five_or_more;
}

/* A five through the centre can neither hold nor touch a run of own stones that comes in from five
 * steps away. So the first cell after such a run is as good as a wall. */
unsigned bg_gomoku_state_near_overline(uint64_t window) {
    for (int side = -1; side <= 1; side += 2) {
        int steps = MARGIN;
        while (steps > 0 && content_at(window, side * steps) == OWN)
            steps--;
        if (steps == 0)
            return 0;
        window &= ~((uint64_t)3 << 2 * (MARGIN + side * steps));
    }
    return mask_bits(window);
}
