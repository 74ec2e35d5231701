/* The solver's public calls. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "gomoku/solver/proof.h"

#include <string.h>

enum {
    DEFAULT_TABLE_BYTES = 16 << 20,
    FIRST_SHARE = 256 /* the nodes that each defence gets in the first round */
};

static void destroy_prover(prover *self) {
    const bg_allocator *allocator = &self->board.allocator;
    bg_release(allocator, self->table);
    bg_release(allocator, self->children);
    bg_release(allocator, self);
}

static bg_status check_arguments(const bg_gomoku *board, const bg_gomoku_solver_options *options,
                                 const void *answer, bg_gomoku_solver_options *chosen,
                                 bg_error *error) {
    if (!board)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the board is NULL");
    if (!bg_sized_is_valid(answer))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the answer's size is not set: use BG_INIT");
    bg_status status = bg_sized_read(chosen, sizeof *chosen, options, error);
    if (status == BG_OK && chosen->attack != BG_GOMOKU_VCF && chosen->attack != BG_GOMOKU_VCT)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the attack is neither VCF nor VCT");
    if (!chosen->table_bytes)
        chosen->table_bytes = DEFAULT_TABLE_BYTES;
    return status;
}

/* NULL if memory is short. */
static prover *create_prover(const bg_gomoku *board, const bg_gomoku_solver_options *chosen) {
    const double deadline = bg_seconds() + (double)chosen->milliseconds / 1000;
    prover *self = bg_allocate(&board->allocator, 1, sizeof *self);
    if (!self)
        return NULL;
    self->board = *board;
    self->board.cache = NULL;
    self->board.cache_is_current = false;
    refresh_threats(&self->threats, board);
    clear_log(&self->log);
    self->attacker = board->side;
    self->fours_only = chosen->attack == BG_GOMOKU_VCF;
    self->limits = (solver_limits){.node_limit = chosen->nodes ? chosen->nodes : UINT64_MAX,
                                   .deadline = chosen->milliseconds ? deadline : 0,
                                   .stop = chosen->stop,
                                   .host_poll = chosen->poll,
                                   .context = chosen->context};
    self->table = NULL;
    self->children = NULL;
    self->vcf_memory.limits = &self->limits;
    memset(self->vcf_memory.failures, 0, sizeof self->vcf_memory.failures);
    return self;
}

/* Replaces the last block of a VCF if it is forbidden. The five then comes on that cell, since the
 * replacement may take another. */
static void make_line_legal(prover *self, bg_gomoku_solution *solution) {
    if (solution->length < 3 || !has_fouls(&self->board, !self->attacker))
        return;
    const size_t last_block = solution->length - 2;
    for (size_t ply = 0; ply < last_block; ply++)
        make_stone(&self->board, (int)solution->line[ply]);
    const bg_move block = solution->line[last_block];
    solution->line[last_block] = bg_gomoku_vain_reply(&self->board, block);
    if (solution->line[last_block] != block)
        solution->line[last_block + 1] = block;
    for (size_t ply = 0; ply < last_block; ply++)
        undo_stone(&self->board);
}

static void find_shortest_vcf(prover *self, bg_gomoku_solution *solution) {
    vcf_search *search = &self->vcf;
    begin_vcf(search, &self->board, &self->threats, self->attacker, &self->vcf_memory);
    int plies = find_vcf(search);
    solution->verdict = plies                  ? BG_GOMOKU_WIN
                        : self->limits.reached ? BG_GOMOKU_UNKNOWN
                                               : BG_GOMOKU_NO_WIN;
    while (plies) {
        solution->length =
            bg_gomoku_copy_list(search->line, (size_t)plies, solution->line, BG_GOMOKU_MAX_MOVES);
        search->longest = plies - 2;
        plies = search->longest < 3 ? 0 : find_vcf(search);
    }
    make_line_legal(self, solution);
}

/* Plays the proof out, and proves again whatever the table has dropped. */
static void find_vct(prover *self, bg_gomoku_solution *solution) {
    proof_node node;
    while (!is_over(&self->board)) {
        solution->verdict = bg_gomoku_prove(self, &node);
        if (solution->verdict != BG_GOMOKU_WIN) {
            solution->length = 0;
            return;
        }
        solution->line[solution->length++] = node.move;
        bg_gomoku_prover_make(self, node.move);
    }
}

bg_status bg_gomoku_solve(const bg_gomoku *board, const bg_gomoku_solver_options *options,
                          bg_gomoku_solution *solution, bg_error *error) {
    bg_gomoku_solver_options chosen;
    bg_status status = check_arguments(board, options, solution, &chosen, error);
    if (status != BG_OK)
        return status;
    prover *self = create_prover(board, &chosen);
    if (!self)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    bg_gomoku_solution found = {.verdict = BG_GOMOKU_NO_WIN};
    if (!is_over(board))
        find_shortest_vcf(self, &found);
    if (found.verdict == BG_GOMOKU_NO_WIN && !self->fours_only) {
        status = bg_gomoku_allocate_table(self, chosen.table_bytes);
        if (status == BG_OK)
            find_vct(self, &found);
    }
    found.nodes = self->limits.nodes;
    if (status == BG_OK)
        bg_sized_write(solution, &found, sizeof found);
    destroy_prover(self);
    return status == BG_OK ? BG_OK : bg_fail_plainly(error, status);
}

/* Whether the attacker wins after a move, as far as `share` more nodes can tell. */
static bg_gomoku_verdict judge_move(prover *self, bg_move move, uint64_t share) {
    solver_limits *limits = &self->limits;
    const uint64_t node_limit = limits->node_limit;
    if (!count_node(limits))
        return BG_GOMOKU_UNKNOWN;
    if (share < node_limit - limits->nodes)
        limits->node_limit = limits->nodes + share;
    bg_gomoku_prover_make(self, move);
    proof_node node;
    bg_gomoku_verdict verdict =
        is_over(&self->board) ? BG_GOMOKU_NO_WIN : bg_gomoku_prove(self, &node);
    bg_gomoku_prover_undo(self);
    const bool used_only_its_share =
        limits->nodes == limits->node_limit && limits->nodes < node_limit;
    if (used_only_its_share)
        limits->reached = false;
    limits->node_limit = node_limit;
    return verdict;
}

/* Shares the effort out in growing rounds, so that one hard move cannot starve the others. */
static void judge_moves(prover *self, const bg_move *moves, size_t count,
                        bg_gomoku_verdict *verdicts) {
    bool is_open = true;
    for (uint64_t share = FIRST_SHARE; is_open && !self->limits.reached; share *= 2) {
        is_open = false;
        for (size_t i = 0; i < count; i++) {
            if (verdicts[i] == BG_GOMOKU_UNKNOWN)
                verdicts[i] = judge_move(self, moves[i], share);
            is_open |= verdicts[i] == BG_GOMOKU_UNKNOWN;
        }
    }
}

static void find_defences(prover *self, bg_gomoku_defences *found) {
    bg_move moves[1 + BG_GOMOKU_MAX_MOVES] = {BG_GOMOKU_NULL_MOVE};
    bg_gomoku_verdict verdicts[1 + BG_GOMOKU_MAX_MOVES] = {BG_GOMOKU_UNKNOWN};
    const size_t count = 1 + bg_gomoku_moves(&self->board, moves + 1, BG_GOMOKU_MAX_MOVES);
    self->attacker = !self->board.side;
    judge_moves(self, moves, count, verdicts);
    found->threat = verdicts[0];
    for (size_t i = 1; i < count; i++)
        if (verdicts[i] == BG_GOMOKU_NO_WIN)
            found->moves[found->count++] = moves[i];
    for (size_t i = 1; i < count; i++)
        if (verdicts[i] == BG_GOMOKU_UNKNOWN)
            found->moves[found->count + found->unknown++] = moves[i];
    found->nodes = self->limits.nodes;
}

bg_status bg_gomoku_defend(const bg_gomoku *board, const bg_gomoku_solver_options *options,
                           bg_gomoku_defences *defences, bg_error *error) {
    bg_gomoku_solver_options chosen;
    bg_status status = check_arguments(board, options, defences, &chosen, error);
    if (status != BG_OK)
        return status;
    prover *self = create_prover(board, &chosen);
    if (!self)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    status = bg_gomoku_allocate_table(self, chosen.table_bytes);
    if (status == BG_OK) {
        bg_gomoku_defences found = {.threat = BG_GOMOKU_NO_WIN};
        if (!is_over(board))
            find_defences(self, &found);
        bg_sized_write(defences, &found, sizeof found);
    }
    destroy_prover(self);
    return status == BG_OK ? BG_OK : bg_fail_plainly(error, status);
}
