/* New families: the root's, and those that grow from leaves. */
#include "search/monte_carlo/monte_carlo.h"
#include "search/monte_carlo/parts.h"
#include "search/move_set.h"
#include "search/state.h"

#include <assert.h>

/* Scores of moves have no common scale, so each list is stretched over the priors' range. */
static void set_priors(const worker *w, family *f) {
    int32_t *scores = w->score_lists, lowest = INT32_MAX, highest = INT32_MIN;
    if (!rate_by_policy(w, w->move_lists, f->count, scores)) {
        if (!w->game.order)
            return;
        w->game.order(w->state, w->move_lists, f->count, scores);
    }
    for (size_t i = 0; i < f->count; i++) {
        scores[i] = bg_clamp(scores[i], -LARGEST_ORDER, LARGEST_ORDER);
        lowest = bg_min(lowest, scores[i]);
        highest = bg_max(highest, scores[i]);
    }
    for (size_t i = 0; i < f->count && lowest < highest; i++)
        f->nodes[i].prior = (uint8_t)((scores[i] - lowest) * HIGHEST_PRIOR / (highest - lowest));
}

void bg_fill_family(worker *w, step *at, family *f, size_t count) {
    const uint32_t head_start = (uint32_t)w->parameters.rave_start;
    f->key = at->key = w->game.hash ? w->game.hash(w->state) : 0;
    f->parent = NULL;
    f->count = (uint32_t)count;
    for (size_t i = 0; i < count; i++) {
        const bg_move move = w->move_lists[i];
        const uint32_t points = head_start * record_of(&w->sampler, at->side, move)->mean;
        f->nodes[i] =
            (tree_node){.move = move, .rave = head_start * RAVE_ONE + points / (WON / RAVE_WON)};
    }
    if (uses(w, BG_TECHNIQUE_QUIET_ORDER))
        set_priors(w, f);
    count_list(w, count);
}

family *bg_expand(worker *w, step *at, tree_node *n) {
    tree *t = &w->searcher->tree;
    const size_t count = w->game.moves(w->state, w->move_lists);
    assert(count <= w->game.max_moves);
    if (count == 0) {
        const int score = score_without_moves(0, is_threatened(w));
        bg_narrow(n, at - 1, (bg_bounds){score, score});
        return NULL;
    }
    const uint32_t place = bg_place_family(t, count);
    if (!place)
        return NULL;
    bg_fill_family(w, at, family_at(t, place), count);
    /* If another thread was first, this family is dropped at the next compaction. */
    uint32_t first = 0;
    return family_at(t,
                     atomic_compare_exchange_strong(&n->children, &first, place) ? place : first);
}

/* Either family may have been narrowed by `root_moves`. */
static void inherit(worker *w, family *root, const family *old) {
    uint32_t *places = w->move_lists; /* in `old`, by a move's slot in the set */
    move_set set = set_of(w->set_room, old->count, NULL, 0);
    for (uint32_t i = 0; i < old->count; i++) {
        bg_move *slot = slot_of(set, old->nodes[i].move);
        *slot = old->nodes[i].move;
        places[slot - set.slots] = i;
    }
    for (tree_node *n = root->nodes; n < root->nodes + root->count; n++) {
        const bg_move *slot = slot_of(set, n->move);
        if (*slot != BG_NO_MOVE)
            memcpy(n, &old->nodes[places[slot - set.slots]], sizeof *n);
    }
}

/* However few the playouts, a win in one move is not missed. */
static void judge_root(worker *w, family *root) {
    step *at = w->sampler.line;
    for (tree_node *n = root->nodes; n < root->nodes + root->count && !w->stopped; n++) {
        try_move(w, at, n->move);
        bg_judge(w, at, n);
        w->game.undo(w->state, n->move);
        count_list(w, 0);
    }
}

void bg_plant(worker *w) {
    tree *t = &w->searcher->tree;
    /* A level is no stronger for what was searched before. */
    const family *old = w->searcher->options.level ? NULL : bg_find_root(w);
    if (!old)
        bg_forget_tree(t);
    family *root = t->spare;
    t->spare = t->root;
    t->root = root;
    for (size_t i = 0; i < w->root_move_count; i++)
        w->move_lists[i] = w->root_moves[i].move;
    bg_fill_family(w, w->sampler.line, root, w->root_move_count);
    if (old)
        inherit(w, root, old);

    /* A second evaluation of a leaf would tell nothing new. */
    const uint32_t least = playout_plies(w) ? (uint32_t)w->parameters.expansion_visits : 1;
    t->visits_to_grow = old && t->visits_to_grow / 4 > least ? t->visits_to_grow / 4 : least;
    bg_compact(w, past_matters(&w->game) ? FORGETTING_PROOFS : KEEPING_ALL);
    judge_root(w, root);
}
