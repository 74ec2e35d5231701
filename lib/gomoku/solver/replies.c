/* The moves that a proof has to consider. */
#include "gomoku/solver/fours.h"
#include "gomoku/solver/proof.h"

enum {
    ORDINARY = 4 /* the first estimate of a position about which nothing is known */
};

static const proof_node disproved = {{PN_INFINITY, 0}, 0, 0};

static proof_node open_child(bg_move move, int proof) {
    return (proof_node){{proof, ORDINARY}, (uint16_t)move, 0};
}

static int vcf_of(prover *self, int color) {
    begin_vcf(&self->vcf, &self->board, &self->threats, color,
              self->fours_only ? &self->vcf_memory : NULL);
    return find_vcf(&self->vcf);
}

/* One node can ask this of hundreds of cells, so it minds the time. */
static bool has_vcf_after(prover *self, int color, int cell) {
    return poll_time(&self->limits) && find_vcf_after(&self->vcf, color, cell);
}

/* A threat is the more promising the more it builds along its other lines. */
static int estimate_attack(int combination) {
    static const int promise[SHAPES] = {0, 0, 0, 1, 1, 3, 3, 4, 4, 4, 8, 8, 8, 8, 8};
    int estimate = combination >= MAKES_FOUR ? 14 : combination >= MAKES_THREE ? 12 : 16;
    for (int nth = 1; nth < DIRECTIONS; nth++)
        estimate -= promise[shape_in(combination, nth)];
    return bg_max(estimate, 2);
}

static size_t list_threats(prover *self, proof_node *children) {
    const int attacker = self->attacker;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    size_t count = 0;
    size_t cell_count = own_cells_from(&self->threats, attacker, MAKES_LIVE_TWO, cells);
    for (size_t i = 0; i < cell_count; i++) {
        int combination = self->threats.cells[cells[i]].of[attacker];
        if (combination >= MAKES_THREE || has_vcf_after(self, attacker, (int)cells[i]))
            children[count++] = open_child(cells[i], estimate_attack(combination));
    }
    return count;
}

static size_t expand_attack(prover *self, proof_node *node, proof_node *children) {
    int plies = vcf_of(self, self->attacker);
    *node = plies ? proved_by(self->vcf.line[0], plies) : disproved;
    if (plies)
        return 0;
    bg_move *fives = self->vcf.line;
    size_t five_count = own_cells_from(&self->threats, !self->attacker, MAKES_FIVE, fives);
    if (five_count == 1 && !is_forbidden(&self->threats, self->attacker, (int)fives[0])) {
        children[0] = open_child(fives[0], ORDINARY);
        return 1;
    }
    return five_count || self->fours_only ? 0 : list_threats(self, children);
}

/* Where one more stone would give the defender's block a four, or a second one. */
static neighbour_set counters_at(const bg_gomoku *board, int defender, int block) {
    const neighbour_set fives = fives_of(board, defender, block);
    neighbour_set counters = fours_of(board, defender, block);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int first_bit = direction * NEIGHBOURS;
        const bool has_four = (fives >> first_bit & 0xFF) != 0;
        const size_t state = state_at(board, defender, block, direction);
        for (int bit = 0; has_four && bit < NEIGHBOURS; bit++)
            if (neighbour_in(state, bit) == VACANT)
                counters |= (neighbour_set)1 << (first_bit + bit);
    }
    return counters;
}

static void toggle_four_and_block(vcf_search *search, int ply) {
    toggle_stone(search->board, search->attacker, (int)search->line[ply]);
    toggle_stone(search->board, !search->attacker, (int)search->line[ply + 1]);
}

/* A stone spoils a VCF if it takes one of its cells, or turns one of the blocks into a four. */
static void mark_zone(vcf_search *search, int plies, bool zone[BG_GOMOKU_CELLS]) {
    bg_gomoku *board = search->board;
    const int before_double_four = plies - 3;
    for (int ply = 0; ply < plies; ply++)
        zone[search->line[ply]] = true;
    for (int ply = 0; ply < before_double_four; ply += 2) {
        const int block = (int)search->line[ply + 1];
        toggle_four_and_block(search, ply);
        for (neighbour_set set = counters_at(board, !search->attacker, block); set; set &= set - 1)
            zone[first_in(set, block)] = true;
    }
    for (int ply = 0; ply < before_double_four; ply += 2)
        toggle_four_and_block(search, ply);
}

/* Whether a VCF rests on the judging of a cell, which a stone anywhere could overturn. */
static bool rests_on_judgement(vcf_search *search, int plies) {
    if (!has_fouls(search->board, search->attacker))
        return search->line[plies - 2] == search->line[plies - 1];
    bool rests = false;
    for (int ply = 0; ply < plies - 1; ply += 2) {
        rests |= bg_gomoku_has_two_threes(search->board, (int)search->line[ply]);
        toggle_four_and_block(search, ply);
    }
    for (int ply = 0; ply < plies - 1; ply += 2)
        toggle_four_and_block(search, ply);
    return rests;
}

/* The attacker threatens the VCF that was just found. Every move outside its zone loses to it. */
static size_t list_defences(prover *self, int plies, proof_node *children) {
    const int defender = !self->attacker;
    bool zone[BG_GOMOKU_CELLS] = {false};
    mark_zone(&self->vcf, plies, zone);
    const bool zone_is_everywhere = rests_on_judgement(&self->vcf, plies);
    size_t count = 0;
    for (int row = 0; row < self->board.size * ROW; row += ROW) {
        for (int cell = row; cell < row + self->board.size; cell++) {
            const bool is_four = self->threats.cells[cell].of[defender] >= MAKES_FOUR;
            const bool may_spoil = (zone[cell] || zone_is_everywhere) &&
                                   is_vacant(&self->board, cell) &&
                                   !is_forbidden(&self->threats, defender, cell);
            if (is_four || (may_spoil && !has_vcf_after(self, defender, cell)))
                children[count++] = open_child((bg_move)cell, ORDINARY);
        }
    }
    return count;
}

static size_t expand_defence(prover *self, proof_node *node, proof_node *children) {
    *node = disproved;
    if (vcf_of(self, !self->attacker))
        return 0;
    int plies = vcf_of(self, self->attacker);
    if (!plies)
        return 0;
    const bg_move block = self->vcf.line[0], reply = bg_gomoku_vain_reply(&self->board, block);
    *node = proved_by(reply, plies + 1);
    if (plies > 1)
        return list_defences(self, plies, children);
    children[0] = open_child(block, ORDINARY);
    return reply == block ? 1 : 0;
}

size_t bg_gomoku_expand(prover *self, proof_node *node, proof_node *children) {
    return self->board.side == self->attacker ? expand_attack(self, node, children)
                                              : expand_defence(self, node, children);
}
