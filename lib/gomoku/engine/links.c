/* What a network sees of the forcing moves: the best one, what the opponent would make on the same
 * cell, and which of them would build on each other. */
#include "gomoku/engine/cache.h"
#include "gomoku/engine/features.h"

enum {
    LONGEST_STEP = BG_GOMOKU_NULL_MOVE,
    LINKS_A_CELL = DIRECTIONS * NEIGHBOURS
};

static uint8_t kinds[COMBINATIONS];

/* By the step from a cell to another of its M mask. For any other step the path is empty. */
static struct link {
    uint32_t path; /* the cells of the window that lead there */
    int direction;
} links[2 * LONGEST_STEP + 1];

static int grade_of(int shape) {
    return (shape >= SHAPE_L2) + (shape >= SHAPE_D3) + (shape >= SHAPE_L3) + (shape >= SHAPE_D4);
}

void bg_gomoku_prepare_links(void) {
    for (int i = 0; i < COMBINATIONS; i++)
        kinds[i] = (uint8_t)pair_of(grade_of(shape_in(i, 0)), grade_of(shape_in(i, 1)));
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int way = -1; way <= 1; way += 2) {
            struct link link = {0, direction};
            for (int steps = way; abs(steps) <= RADIUS; steps += way) {
                link.path |= 1U << 2 * (MARGIN + steps);
                links[LONGEST_STEP + steps * step_of(direction)] = link;
            }
        }
    }
}

/* One side's threats. */
typedef struct attack {
    const bg_gomoku *board;
    const threat_state *threats;
    int color;
} attack;

static uint32_t feature_of(const attack *a, int group, int index) {
    return (uint32_t)(group + COLORS * index + (a->color != a->board->side));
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
    return kinds[bg_gomoku_combinations.of_shapes[others]] - FIRST_FORCING_KIND;
}

/* Two moves that force across an open line add to each other along it, so an attack can go on. */
static uint32_t *add_link(uint32_t *list, const attack *a, int cell, int other, struct link link) {
    const int way = link.direction;
    const int first = force_across(a, cell, way), second = force_across(a, other, way);
    const int stronger = bg_max(first, second), weaker = bg_min(first, second);
    const int along = bg_min(shape_along(a, cell, way), shape_along(a, other, way));
    const bool is_open = !(link.path & ~window_at(a->board, a->color, cell, way));
    return add_if(is_open & (weaker >= 0), list,
                  feature_of(a, LINK_FEATURES, SHAPES * pair_of(stronger, weaker) + along));
}

static uint32_t *add_contest(uint32_t *list, const attack *a, int cell) {
    const uint16_t *made = a->threats->cells[cell].of;
    const int force = kinds[made[a->color]] - FIRST_FORCING_KIND, rival = kinds[made[!a->color]];
    return add_if(rival, list, feature_of(a, CONTESTED_FEATURES, KINDS * force + rival));
}

/* Only a composed position could fill a side's half of the list. The rest is then left out. */
static uint32_t *add_attack(uint32_t *list, const attack *a) {
    const uint32_t *limit = list + BG_MAX_ACTIVE_FEATURES / COLORS - 1 - LINKS_A_CELL;
    const int best = a->threats->best.of[a->color];
    *list++ = feature_of(a, BEST_FEATURES, best >= MAKES_LIVE_TWO ? triple_of(best) : 0);
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t count = own_cells_from(a->threats, a->color, MAKES_THREE, cells);
    for (size_t i = 0; i < count && list < limit; i++) {
        const struct link *from_here = &links[LONGEST_STEP - cells[i]];
        list = add_contest(list, a, (int)cells[i]);
        for (size_t n = 0; n < i; n++)
            if (from_here[cells[n]].path)
                list = add_link(list, a, (int)cells[i], (int)cells[n], from_here[cells[n]]);
    }
    return list;
}

size_t bg_gomoku_fresh_features(const void *state, uint32_t *features) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    uint32_t *end = features;
    for (int color = 0; color < COLORS; color++)
        end = add_attack(end, &(attack){board, threats, color});
    return (size_t)(end - features);
}
