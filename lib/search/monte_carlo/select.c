/* Choosing a move in the tree, by its own playouts, by RAVE and by the game's prior. */
#include "search/monte_carlo/parts.h"

/* A move's value is (points + bonus + weight * RAVE's mean) / (visits + weight). The bonus is
 * PUCT's, and RAVE's m playouts weigh mk / (m + k), which tends to the parameter k. Multiplying
 * through by m + k leaves one division. */
tree_node *bg_select(const worker *w, family *f, uint32_t visits, window wanted) {
    const parameters *p = &w->parameters;
    const float percent = WON / 100.0F, k = (float)p->rave, no_zero = 0.01F;
    const float breadth = rough_sqrt((float)visits / (float)f->count);
    const float bonus = (float)p->exploration * percent * breadth;
    const float prior_unit = (float)p->order_weight * percent / HIGHEST_PRIOR;
    uint64_t best = 0; /* a value above its move's distance from the end; no branch to mispredict */
    tree_node *const end = f->nodes + f->count;
    for (const tree_node *n = f->nodes; n < end; n++) {
        const uint32_t rave = PEEK(n->rave), rave_playouts = rave / RAVE_ONE;
        const float m = (float)rave_playouts, scale = m + k + no_zero;
        const float rave_points = (float)(rave % RAVE_ONE) * ((float)WON / RAVE_WON);
        const float points = (float)(int64_t)PEEK(n->points) + bonus + prior_unit * (float)n->prior;
        const float value = (points * scale + k * rave_points) /
                            (((float)PEEK(n->visits) + no_zero) * scale + m * k);
        const uint64_t rival = (uint64_t)bits_of(value) << 32 | (uint32_t)(end - n);
        const uint64_t open_rival = rival * !is_settled(bounds_of(n), wanted);
        best = open_rival > best ? open_rival : best;
    }
    return best ? end - (uint32_t)best : NULL;
}

void bg_update_rave(worker *w, const step *at, family *f) {
    sampler *s = &w->sampler;
    const uint32_t gain = RAVE_ONE + points_of_side(at->side, s->last_points) / (WON / RAVE_WON);
    const int side = at->side;
    const uint16_t playout = s->playout;
    for (tree_node *n = f->nodes, *end = n + f->count; n < end; n++) {
        const uint32_t was_played = record_of(s, side, n->move)->last_playout == playout;
        const uint32_t rave = PEEK(n->rave) + was_played * gain;
        /* A full count is even, so halving the word halves both of its parts. */
        POKE(n->rave, rave >> (rave / RAVE_ONE == MOST_RAVE_PLAYOUTS));
    }
}
