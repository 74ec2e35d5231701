/* What a network sees of the forcing moves: the best one, what the opponent would make on the same
 * cell, and which of them would build on each other. */
#include "gomoku/engine/attack.h"

enum {
    LONGEST_STEP = BG_GOMOKU_NULL_MOVE,
    LINKS_A_CELL = DIRECTIONS * NEIGHBOURS
};

/* By the step from a cell to another of its M mask. For any other step all is 0. */
static struct link {
    uint16_t direction, ways; /* the second as a set */
    uint32_t path;            /* the cells of the window that lead there */
} links[2 * LONGEST_STEP + 1];

void bg_gomoku_prepare_links(void) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int way = -1; way <= 1; way += 2) {
            struct link link = {(uint16_t)direction, (uint16_t)(1 << direction), 0};
            for (int steps = way; abs(steps) <= RADIUS; steps += way) {
                link.path |= 1U << 2 * (MARGIN + steps);
                links[LONGEST_STEP + steps * step_of(direction)] = link;
            }
        }
    }
}

/* No branch predictor could follow which cells have features. */
static inline uint32_t *add_if(bool is_wanted, uint32_t *list, uint32_t feature) {
    *list = feature;
    return list + is_wanted;
}

/* Four bits for each direction. */
static int shapes_at(const attack *a, int cell) {
    return (uint16_t)(a->threats->shapes[cell] >> 16 * a->color);
}

static int shape_along(const attack *a, int cell, int direction) {
    return shapes_at(a, cell) >> 4 * direction & 15;
}

/* What a cell makes along its other three lines, counted from the first kind that forces. */
static int force_across(const attack *a, int cell, int direction) {
    const int others = shapes_at(a, cell) & ~(15 << 4 * direction);
    return bg_gomoku_prospects[bg_gomoku_combinations.of_shapes[others]].kind - FIRST_FORCING_KIND;
}

/* Two moves that force across an open line add to each other along it, so an attack can go on. */
static uint32_t *add_link(uint32_t *list, const attack *a, int cell, int other, struct link link) {
    const int way = link.direction;
    const int first = force_across(a, cell, way), second = force_across(a, other, way);
    const int stronger = bg_max(first, second), weaker = bg_min(first, second);
    const int along = bg_min(shape_along(a, cell, way), shape_along(a, other, way));
    const bool is_open = !(link.path & ~window_at(a->board, a->color, cell, way));
    return add_if(is_open, list,
                  feature_of(a, LINK_FEATURES, SHAPES * pair_of(stronger, weaker) + along));
}

static uint32_t *add_contest(uint32_t *list, const attack *a, bg_move cell) {
    const int force = prospect_at(a, cell, a->color)->kind - FIRST_FORCING_KIND;
    const int rival = prospect_at(a, cell, !a->color)->kind;
    return add_if(rival, list, feature_of(a, CONTESTED_FEATURES, KINDS * force + rival));
}

static size_t list_forcing(const attack *a, bg_move *cells) {
    bg_move *end = cells;
    for (size_t i = 0; i < a->lead_count; i++)
        end = add_if(prospect_at(a, a->leads[i], a->color)->forces, end, a->leads[i]);
    return (size_t)(end - cells);
}

/* The directions that a forcing move would still force without. */
static unsigned spare_ways(const attack *a, int cell) {
    unsigned forcing = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        forcing |= (unsigned)(shape_along(a, cell, direction) >= SHAPE_L3) << direction;
    return has_several(forcing) ? ~0U : ~forcing;
}

uint32_t *bg_gomoku_add_links(uint32_t *restrict list, const attack *a) {
    const uint32_t *limit = list + MOST_OF_A_GROUP - 1 - LINKS_A_CELL;
    const int best = a->threats->best.of[a->color];
    *list++ = feature_of(a, BEST_FEATURES, bg_gomoku_prospects[best].triple);
    bg_move cells[MOST_CELLS];
    unsigned spare[MOST_CELLS];
    const size_t count = list_forcing(a, cells);
    for (size_t i = 0; i < count && list < limit; i++) {
        const struct link *from_here = &links[LONGEST_STEP - cells[i]];
        spare[i] = spare_ways(a, (int)cells[i]);
        list = add_contest(list, a, cells[i]);
        for (size_t n = 0; n < i; n++)
            if (from_here[cells[n]].ways & spare[i] & spare[n])
                list = add_link(list, a, (int)cells[i], (int)cells[n], from_here[cells[n]]);
    }
    return list;
}
