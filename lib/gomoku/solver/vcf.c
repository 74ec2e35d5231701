/* Compiled once for each CPU path. */
#include "gomoku/solver/vcf.h"

#include "gomoku/solver/fours.h"

/* Whether a cell is in another's M mask or within two columns and rows of it. */
static bool are_related(int cell, int other) {
    /* A picture of those cells, nine by nine, and an empty row for all that lie outside it. */
    static const uint32_t rows[] = {0x111, 0x092, 0x07C, 0x07C, 0x1FF,
                                    0x07C, 0x07C, 0x092, 0x111, 0};
    unsigned from_corner = (unsigned)(cell - other + RADIUS * ROW + RADIUS);
    from_corner = from_corner < 9 * ROW ? from_corner : 9 * ROW;
    return rows[from_corner / ROW] >> from_corner % ROW & 1;
}

static void add_candidate(vcf_search *search, int cell) {
    bool is_listed = false;
    for (size_t i = 0; i < search->candidate_count; i++)
        is_listed |= search->candidates[i] == (bg_move)cell;
    if (!is_listed)
        search->candidates[search->candidate_count++] = (bg_move)cell;
}

/* Ends the line with a four, a vain block and the five. Returns its plies. */
static int end_line(vcf_search *search, int ply, int four, int block, int five) {
    search->line[ply] = (bg_move)four;
    search->line[ply + 1] = (bg_move)block;
    search->line[ply + 2] = (bg_move)five;
    return ply + 3;
}

/* The plies to the five if a stone leaves two ways to it, or 0. */
static int finish(vcf_search *search, int ply, int cell, neighbour_set fives) {
    if (!has_several(fives) || is_foul(search->board, search->attacker, cell))
        return 0;
    return end_line(search, ply, cell, first_in(fives, cell), second_in(fives, cell));
}

/* Whether Black may not block White's four. */
static bool forces_foul(bg_gomoku *board, int four, int block) {
    toggle_stone(board, BG_WHITE, four);
    const bool is_forced = is_foul(board, BG_BLACK, block);
    toggle_stone(board, BG_WHITE, four);
    return is_forced;
}

static int try_four(vcf_search *search, int ply, uint64_t key, int cell);

/* `last` is the attacker's latest stone, or NO_CELL. */
BG_INLINE int try_candidates(vcf_search *search, int ply, uint64_t key, int last) {
    vcf_memory *memory = search->memory;
    const bool stays_close = !memory && last != NO_CELL;
    if (memory && memory->failures[key % VCF_FAILURES] == key)
        return 0;
    for (size_t i = search->candidate_count; i-- > 0;) {
        int cell = (int)search->candidates[i];
        if (!is_vacant(search->board, cell) || (stays_close && !are_related(cell, last)))
            continue;
        int plies = try_four(search, ply, key, cell);
        if (plies || (memory && memory->limits->reached))
            return plies;
    }
    if (memory)
        memory->failures[key % VCF_FAILURES] = key;
    return 0;
}

/* Goes on from the attacker's stone on `last`. `forced` is the defender's five, or NO_CELL. */
BG_INLINE int extend(vcf_search *search, int ply, uint64_t key, int last, int forced) {
    const size_t candidates_before = search->candidate_count;
    int plies = 0;
    /* Read after the block, as what is left of a blocked four may still be a three. */
    neighbour_set opened = fours_of(search->board, search->attacker, last);
    for (; opened && !plies; opened &= opened - 1) {
        int cell = first_in(opened, last);
        add_candidate(search, cell);
        if (forced == NO_CELL)
            plies = finish(search, ply, cell, fives_of(search->board, search->attacker, cell));
    }
    if (!plies)
        plies = forced == NO_CELL ? try_candidates(search, ply, key, last)
                                  : try_four(search, ply, key, forced);
    search->candidate_count = candidates_before;
    return plies;
}

static bool may_try(vcf_search *search) {
    return search->memory ? count_node(search->memory->limits) : search->tries_left-- > 0;
}

static int try_four(vcf_search *search, int ply, uint64_t key, int cell) {
    bg_gomoku *board = search->board;
    const int attacker = search->attacker;
    const neighbour_set fives = fives_of(board, attacker, cell);
    if (!fives || has_several(fives))
        return finish(search, ply, cell, fives);
    const int block = first_in(fives, cell);
    if (BG_UNLIKELY(board->rule == BG_GOMOKU_RENJU)) {
        if (is_foul(board, attacker, cell))
            return 0;
        if (attacker == BG_WHITE && forces_foul(board, cell, block))
            return end_line(search, ply, cell, block, block);
    }
    if (ply + 5 > search->longest || !may_try(search))
        return 0;

    int plies = 0;
    toggle_stone(board, attacker, cell);
    const neighbour_set counter = fives_of(board, !attacker, block);
    if (!has_several(counter)) {
        if (search->memory)
            key ^= stone_key(attacker, cell) ^ stone_key(!attacker, block);
        toggle_stone(board, !attacker, block);
        plies = extend(search, ply + 2, key, cell, counter ? first_in(counter, block) : NO_CELL);
        toggle_stone(board, !attacker, block);
    }
    toggle_stone(board, attacker, cell);
    if (plies) {
        search->line[ply] = (bg_move)cell;
        search->line[ply + 1] = (bg_move)block;
    }
    return plies;
}

/* A failure holds only for one attacker and one limit on length. */
static uint64_t first_key(const vcf_search *search) {
    return search->board->hash ^ bg_mix(2 * (uint64_t)search->longest + (uint64_t)search->attacker);
}

static int find(vcf_search *search) {
    const threat_state *threats = search->threats;
    search->tries_left = search->quick_tries;
    if (own_cells_from(threats, search->attacker, MAKES_FIVE, search->line))
        return 1;
    size_t blocks = own_cells_from(threats, !search->attacker, MAKES_FIVE, search->line);
    if (blocks > 1)
        return 0;
    if (blocks || own_cells_from(threats, search->attacker, MAKES_WINNING_FOUR, search->line))
        return try_four(search, 0, first_key(search), (int)search->line[0]);
    return try_candidates(search, 0, first_key(search), NO_CELL);
}

static int find_after(vcf_search *search, int color, int cell) {
    const uint64_t key = first_key(search) ^ stone_key(color, cell);
    search->tries_left = search->quick_tries;
    toggle_stone(search->board, color, cell);
    int plies = color == search->attacker ? extend(search, 0, key, cell, NO_CELL)
                                          : try_candidates(search, 0, key, NO_CELL);
    toggle_stone(search->board, color, cell);
    return plies;
}

const vcf_path BG_ON_PATH(bg_gomoku_vcf) = {find, find_after};
