#include "gomoku/solver/proof.h"

#include "base/memory.h"

#include <string.h>

enum {
    BUCKET = 4,
    MOST_NODES_A_SECOND = 2000000,
    BUCKETS_CLEARED_AT_ONCE = 512
};

static proof_entry *bucket_of(const prover *self, uint64_t key) {
    /* Scales 32 bits of the key to the table's size, which needs no division. */
    const size_t bucket = (size_t)((key >> 32) * self->bucket_count >> 32);
    return &self->table[bucket * BUCKET];
}

static const proof_node *probe_table(const prover *self, uint64_t key) {
    const proof_entry *bucket = bucket_of(self, key);
    for (int i = 0; i < BUCKET; i++)
        if (bucket[i].key == key)
            return &bucket[i].node;
    return NULL;
}

static void store(prover *self, proof_node node, uint64_t cost) {
    const uint64_t key = self->board.hash;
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

/* The same numbers as the side to move sees them: the work to win, and the work to lose. */
typedef struct phi_delta {
    int32_t phi, delta;
} phi_delta;

static phi_delta to_phi_delta(proof_numbers numbers, bool attacks) {
    return attacks ? (phi_delta){numbers.proof, numbers.disproof}
                   : (phi_delta){numbers.disproof, numbers.proof};
}

static proof_numbers from_phi_delta(phi_delta numbers, bool attacks) {
    return attacks ? (proof_numbers){numbers.phi, numbers.delta}
                   : (proof_numbers){numbers.delta, numbers.phi};
}

static void take_result(proof_node *child, proof_node result) {
    child->numbers = result.numbers;
    child->plies = result.plies;
}

typedef struct selection {
    phi_delta numbers; /* of the parent */
    size_t best;
    int32_t second_phi;
} selection;

/* Finds the most-proving child. */
static selection select_child(const proof_node *children, size_t count, bool attacks) {
    selection found = {{PN_INFINITY, 0}, 0, PN_INFINITY};
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        phi_delta child = to_phi_delta(children[i].numbers, attacks);
        sum += child.delta;
        found.second_phi = bg_min(found.second_phi, bg_max(child.phi, found.numbers.phi));
        if (child.phi < found.numbers.phi) {
            found.numbers.phi = child.phi;
            found.best = i;
        }
    }
    /* Only a solved position may be infinite. */
    const int32_t finite_sum = sum < PN_INFINITY ? (int32_t)sum : PN_INFINITY - 1;
    found.numbers.delta = found.numbers.phi ? finite_sum : PN_INFINITY;
    return found;
}

/* The attacker takes the shortest of the wins, and the defender the longest. */
static void choose_line(proof_node *node, const proof_node *children, size_t count, bool attacks) {
    for (size_t i = 0; i < count; i++) {
        const int plies = children[i].plies + 1;
        const bool is_shorter = !node->plies || plies < node->plies;
        const bool is_better = attacks ? is_shorter : plies >= node->plies;
        if (!children[i].numbers.proof && is_better)
            *node = proved_by(children[i].move, plies);
    }
}

void bg_gomoku_prover_make(prover *self, bg_move move) {
    if (move == BG_GOMOKU_NULL_MOVE)
        make_pass(&self->board);
    else
        make_tracked(&self->threats, &self->log, &self->board, (int)move);
}

void bg_gomoku_prover_undo(prover *self) {
    if (last_move_is_stone(&self->board))
        undo_tracked(&self->threats, &self->log, &self->board);
    else
        undo_pass(&self->board);
}

/* Searches until one of the position's numbers reaches its threshold. */
static proof_node search(prover *self, proof_numbers thresholds, proof_node *children) {
    const bool attacks = self->board.side == self->attacker;
    const phi_delta threshold = to_phi_delta(thresholds, attacks);
    const uint64_t nodes_before = self->limits.nodes;
    proof_node node;
    const size_t count = bg_gomoku_expand(self, &node, children);
    for (size_t i = 0; i < count; i++) {
        const proof_node *known =
            probe_table(self, hash_after_stone(&self->board, children[i].move));
        if (known)
            take_result(&children[i], *known);
    }
    while (count) {
        selection now = select_child(children, count, attacks);
        node.numbers = from_phi_delta(now.numbers, attacks);
        if (now.numbers.phi >= threshold.phi || now.numbers.delta >= threshold.delta ||
            !count_node(&self->limits))
            break;
        proof_node *child = &children[now.best];
        /* The 1 + epsilon trick: staying a little past the second best saves most switching. */
        const phi_delta child_threshold = {
            bg_min(threshold.phi, now.second_phi + now.second_phi / 2 + 1),
            threshold.delta - now.numbers.delta + to_phi_delta(child->numbers, attacks).delta};
        bg_gomoku_prover_make(self, child->move);
        take_result(child,
                    search(self, from_phi_delta(child_threshold, attacks), children + count));
        bg_gomoku_prover_undo(self);
    }
    if (!node.numbers.proof)
        choose_line(&node, children, count, attacks);
    /* A VCF search that was cut short passes for a failure, so nothing after it can be trusted. */
    if (self->limits.reached)
        return (proof_node){{1, 1}, 0, 0};
    store(self, node, self->limits.nodes - nodes_before);
    return node;
}

bg_gomoku_verdict bg_gomoku_prove(prover *self, proof_node *node) {
    const proof_node *known = probe_table(self, self->board.hash);
    *node = known && is_solved(known->numbers)
                ? *known
                : search(self, (proof_numbers){PN_INFINITY, PN_INFINITY}, self->children);
    if (!is_solved(node->numbers))
        return BG_GOMOKU_UNKNOWN;
    return node->numbers.proof ? BG_GOMOKU_NO_WIN : BG_GOMOKU_WIN;
}

/* Clearing a table takes time, so it has at most a bucket for each node that could be stored. */
static size_t buckets_within(const solver_limits *limits, size_t table_bytes) {
    uint64_t buckets = table_bytes / (BUCKET * sizeof(proof_entry));
    if (buckets > limits->node_limit)
        buckets = limits->node_limit;
    if (buckets > INT32_MAX)
        buckets = INT32_MAX;
    if (limits->deadline > 0) {
        const double fillable = (limits->deadline - bg_seconds()) * MOST_NODES_A_SECOND / BUCKET;
        if (fillable < (double)buckets)
            buckets = fillable > 0 ? (uint64_t)fillable : 0;
    }
    return buckets ? (size_t)buckets : 1;
}

/* If a limit comes first, the table shrinks to the part that is clear. */
static void clear_table(prover *self) {
    const double began = bg_seconds();
    size_t cleared = 0;
    do {
        const size_t left = self->bucket_count - cleared;
        const size_t count = left < BUCKETS_CLEARED_AT_ONCE ? left : BUCKETS_CLEARED_AT_ONCE;
        memset(&self->table[cleared * BUCKET], 0, count * BUCKET * sizeof *self->table);
        cleared += count;
    } while (cleared < self->bucket_count && has_time(&self->limits));
    self->bucket_count = cleared;
    /* Giving the pages back takes time too, but less than touching them did. */
    if (self->limits.deadline > 0)
        self->limits.deadline -= bg_seconds() - began;
}

bg_status bg_gomoku_allocate_table(prover *self, size_t table_bytes) {
    const bg_allocator *allocator = &self->board.allocator;
    const size_t empty = (size_t)empty_cells(&self->board);
    self->bucket_count = buckets_within(&self->limits, table_bytes);
    self->table = bg_allocate(allocator, self->bucket_count, BUCKET * sizeof *self->table);
    self->children = bg_allocate(allocator, empty * (empty + 1) / 2, sizeof *self->children);
    if (!self->table || !self->children)
        return BG_ERROR_MEMORY;
    clear_table(self);
    return BG_OK;
}
