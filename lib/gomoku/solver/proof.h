/* Depth-first proof-number search over threats and their answers. */
#ifndef BG_GOMOKU_PROOF_H
#define BG_GOMOKU_PROOF_H

#include "gomoku/solver/vcf.h"

#include <bitgames/gomoku_solver.h>

enum {
    PN_INFINITY = 1 << 30
};

/* Estimates of the work that it takes to prove a position, and to disprove it. */
typedef struct proof_numbers {
    int32_t proof, disproof;
} proof_numbers;

typedef struct proof_node {
    proof_numbers numbers;
    uint16_t move;  /* the best one, once proved */
    uint16_t plies; /* to the five, once proved */
} proof_node;

typedef struct proof_entry {
    uint64_t key;
    proof_node node;
    uint32_t cost; /* in nodes; the cheapest entry makes room */
} proof_entry;

typedef struct prover {
    threat_state threats;
    threat_log log;
    bg_gomoku board; /* a copy, which owns nothing */
    int attacker;
    bool fours_only;
    solver_limits limits;
    proof_entry *table;
    size_t bucket_count;
    /* The children of every node on the current path, each with the move that leads to it. */
    proof_node *children;
    vcf_search vcf;
    vcf_memory vcf_memory;
} prover;

/* Makes the table, no larger than the limits let it fill, and the room for children. */
bg_status bg_gomoku_allocate_table(prover *self, size_t table_bytes);

/* Works on the board's position, with either side to move, until it knows or a limit is reached.
 * `node` then has the move to play if the verdict is a win. */
bg_gomoku_verdict bg_gomoku_prove(prover *self, proof_node *node);

/* Lists the moves that matter in the board's position, each with first estimates. If there are
 * none, `node` gets the verdict; otherwise, the move that stands in for those left out. */
size_t bg_gomoku_expand(prover *self, proof_node *node, proof_node *children);

/* Both take the null move too. */
void bg_gomoku_prover_make(prover *self, bg_move move);
void bg_gomoku_prover_undo(prover *self);

static inline proof_node proved_by(bg_move move, int plies) {
    return (proof_node){{0, PN_INFINITY}, (uint16_t)move, (uint16_t)plies};
}

#endif
