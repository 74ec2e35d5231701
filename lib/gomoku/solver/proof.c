#include "gomoku/solver/proof.h"

#include "base/memory.h"

#include <string.h>

enum {
    BUCKET = 4
};

static proof_entry *bucket_of(const prover *self, uint64_t key) {
    return &self->table[(size_t)((key >> 32) * self->bucket_count >> 32) * BUCKET];
}

static const proof_node *recall(const prover *self, uint64_t key) {
    const proof_entry *bucket = bucket_of(self, key);
    for (int i = 0; i < BUCKET; i++)
        if (bucket[i].key == key)
            return &bucket[i].node;
    return NULL;
}

static void remember(prover *self, proof_node node, uint64_t cost) {
    const uint64_t key = self->board->now.hash;
    proof_entry *bucket = bucket_of(self, key), *entry = bucket;
    for (int i = 1; i < BUCKET && entry->key != key; i++)
        if (bucket[i].key == key || bucket[i].cost < entry->cost)
            entry = &bucket[i];
    cost += entry->key == key ? entry->cost : 1;
    *entry = (proof_entry){key, node, cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX};
}

static bool is_solved(proof_numbers numbers) {
    return !numbers.proof || !numbers.disproof;
}

/* The side to move minimises the first of these, and must overcome all of the second. */
static proof_numbers as_seen_by_mover(proof_numbers numbers, bool attacks) {
    return attacks ? numbers : (proof_numbers){numbers.disproof, numbers.proof};
}

static void take_result(proof_node *child, proof_node result) {
    child->numbers = result.numbers;
    child->plies = result.plies;
}

typedef struct survey {
    proof_numbers numbers; /* as the mover sees them */
    size_t best;
    int32_t second_best;
} survey;

static survey survey_children(const proof_node *children, size_t count, bool attacks) {
    survey found = {{ENDLESS, 0}, 0, ENDLESS};
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        proof_numbers child = as_seen_by_mover(children[i].numbers, attacks);
        sum += child.disproof;
        found.second_best = bg_min(found.second_best, bg_max(child.proof, found.numbers.proof));
        if (child.proof < found.numbers.proof) {
            found.numbers.proof = child.proof;
            found.best = i;
        }
    }
    found.numbers.disproof = !found.numbers.proof ? ENDLESS
                             : sum < ENDLESS      ? (int32_t)sum
                                                  : ENDLESS - 1;
    return found;
}

/* The attacker takes the shortest of the wins, and the defender the longest. */
static void choose_line(proof_node *node, const proof_node *children, size_t count, bool attacks) {
    for (size_t i = 0; i < count; i++) {
        int plies = children[i].plies + 1;
        if (!children[i].numbers.proof &&
            (attacks ? !node->plies || plies < node->plies : plies >= node->plies))
            *node = proved_by(children[i].move, plies);
    }
}

/* Searches until one of the position's numbers reaches its limit. */
static proof_node search(prover *self, proof_numbers limits, proof_node *children) {
    bg_gomoku *board = self->board;
    const bool attacks = board->now.side == self->attacker;
    const uint64_t nodes_before = self->work.nodes;
    proof_node node;
    const size_t count = bg_gomoku_expand(self, &node, children);
    for (size_t i = 0; i < count; i++) {
        const proof_node *known =
            recall(self, ~board->now.hash ^ stone_key(board->now.side, children[i].move));
        if (known)
            take_result(&children[i], *known);
    }
    limits = as_seen_by_mover(limits, attacks);
    while (count) {
        survey now = survey_children(children, count, attacks);
        node.numbers = as_seen_by_mover(now.numbers, attacks);
        if (now.numbers.proof >= limits.proof || now.numbers.disproof >= limits.disproof ||
            !spend_node(&self->work))
            break;
        proof_node *child = &children[now.best];
        /* Staying a little past the second best saves most of the switching between the two. */
        proof_numbers child_limits = {
            bg_min(limits.proof, now.second_best + now.second_best / 2 + 1),
            limits.disproof - now.numbers.disproof +
                as_seen_by_mover(child->numbers, attacks).disproof};
        board->path->place(board, child->move);
        take_result(child, search(self, as_seen_by_mover(child_limits, attacks), children + count));
        bg_gomoku_undo_unchecked(board);
    }
    if (!node.numbers.proof)
        choose_line(&node, children, count, attacks);
    /* A VCF search that was cut short passes for a failure, so nothing after it can be trusted. */
    if (self->work.is_spent)
        return (proof_node){{1, 1}, 0, 0};
    remember(self, node, self->work.nodes - nodes_before);
    return node;
}

bg_gomoku_verdict bg_gomoku_prove(prover *self, proof_node *node) {
    const proof_node *known = recall(self, self->board->now.hash);
    *node = known && is_solved(known->numbers)
                ? *known
                : search(self, (proof_numbers){ENDLESS, ENDLESS}, self->children);
    if (!is_solved(node->numbers))
        return BG_GOMOKU_UNKNOWN;
    return node->numbers.proof ? BG_GOMOKU_NO_WIN : BG_GOMOKU_WIN;
}

bg_status bg_gomoku_equip_prover(prover *self, size_t table_bytes) {
    const bg_allocator *allocator = &self->board->allocator;
    const size_t empty = (size_t)empty_cells(self->board);
    const size_t buckets = table_bytes / (BUCKET * sizeof *self->table);
    self->bucket_count = !buckets ? 1 : buckets < INT32_MAX ? buckets : INT32_MAX;
    self->table = bg_allocate(allocator, self->bucket_count, BUCKET * sizeof *self->table);
    self->children = bg_allocate(allocator, empty * (empty + 1) / 2, sizeof *self->children);
    if (!self->table || !self->children)
        return BG_ERROR_MEMORY;
    memset(self->table, 0, self->bucket_count * BUCKET * sizeof *self->table);
    return bg_gomoku_reserve(self->board, empty + 1);
}
