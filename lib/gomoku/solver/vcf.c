#include "gomoku/solver/vcf.h"

#include "gomoku/solver/fours.h"

#include <stdlib.h>

enum {
    QUICK_TRIES = 48,
    MOST_OPENED = DIRECTIONS * NEIGHBOURS
};

/* Lists the cells where a stone that is now on the board lets its side make a four. */
static int opened_fours(const bg_gomoku *board, int color, int cell, const stone_lines *stone,
                        int opened[MOST_OPENED]) {
    const line_table *table = board->table;
    int count = 0;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        unsigned state = stone->states[direction];
        if (table->threat[state] < BG_GOMOKU_D3)
            continue;
        /* Once a four is blocked, what is left of its line may still be a three. */
        if (table->threat[state] >= BG_GOMOKU_D4)
            state = state_at(board, color, cell, direction);
        for (uint64_t zone = table->threat[state] >= BG_GOMOKU_D3 ? table->zone[state] : 0; zone;)
            opened[count++] = neighbour_of(cell, direction, bg_pop_lowest_bit(&zone));
    }
    return count;
}

static bool are_related(int cell, int other) {
    int across = abs(cell % ROW - other % ROW), up = abs(cell / ROW - other / ROW);
    return bg_max(across, up) <= (!across || !up || across == up ? RADIUS : 2);
}

static void add_candidate(vcf_search *search, int cell) {
    for (size_t i = 0; i < search->candidate_count; i++)
        if (search->candidates[i] == (bg_move)cell)
            return;
    search->candidates[search->candidate_count++] = (bg_move)cell;
}

/* The plies to the five if a stone makes two fours, or 0. */
static int finish(vcf_search *search, int ply, int cell, const stone_lines *stone) {
    if (stone->five_count < 2)
        return 0;
    search->line[ply] = (bg_move)cell;
    search->line[ply + 1] = (bg_move)stone->fives[0];
    search->line[ply + 2] = (bg_move)stone->fives[1];
    return ply + 3;
}

static int try_four(vcf_search *search, int ply, uint64_t key, int cell);

/* `last` is the attacker's latest stone, or NO_CELL. */
static int try_candidates(vcf_search *search, int ply, uint64_t key, int last) {
    uint64_t *failure = search->memory ? &search->memory->failures[key % VCF_FAILURES] : NULL;
    if (failure && *failure == key)
        return 0;
    for (size_t i = search->candidate_count; i-- > 0;) {
        int cell = (int)search->candidates[i];
        if (!search->memory && last != NO_CELL && !are_related(cell, last))
            continue;
        int plies = try_four(search, ply, key, cell);
        if (plies)
            return plies;
    }
    if (failure && !search->memory->work->is_spent)
        *failure = key;
    return 0;
}

/* Goes on from the attacker's stone on `last`. `forced` is the defender's five, or NO_CELL. */
static int go_on(vcf_search *search, int ply, uint64_t key, int last, const stone_lines *stone,
                 int forced) {
    int opened[MOST_OPENED], plies = 0;
    const size_t candidates_before = search->candidate_count;
    for (int i = opened_fours(search->board, search->attacker, last, stone, opened);
         i-- > 0 && !plies;) {
        add_candidate(search, opened[i]);
        if (forced == NO_CELL) {
            stone_lines next;
            read_stone(search->board, search->attacker, opened[i], &next);
            plies = finish(search, ply, opened[i], &next);
        }
    }
    if (!plies)
        plies = forced == NO_CELL ? try_candidates(search, ply, key, last)
                                  : try_four(search, ply, key, forced);
    search->candidate_count = candidates_before;
    return plies;
}

static bool may_try(vcf_search *search) {
    return search->memory ? spend_node(search->memory->work) : search->tries_left-- > 0;
}

static int try_four(vcf_search *search, int ply, uint64_t key, int cell) {
    bg_gomoku *board = search->board;
    const int attacker = search->attacker;
    if (!is_vacant(board, cell))
        return 0;
    stone_lines four, answer;
    read_stone(board, attacker, cell, &four);
    if (four.five_count != 1)
        return finish(search, ply, cell, &four);
    if (ply + 5 > search->longest || !may_try(search))
        return 0;

    int block = four.fives[0], plies = 0;
    toggle_stone(board, attacker, cell);
    read_stone(board, !attacker, block, &answer);
    if (answer.five_count < 2) {
        toggle_stone(board, !attacker, block);
        plies =
            go_on(search, ply + 2, key ^ stone_key(attacker, cell) ^ stone_key(!attacker, block),
                  cell, &four, answer.five_count ? answer.fives[0] : NO_CELL);
        toggle_stone(board, !attacker, block);
    }
    toggle_stone(board, attacker, cell);
    if (plies) {
        search->line[ply] = (bg_move)cell;
        search->line[ply + 1] = (bg_move)block;
    }
    return plies;
}

void bg_gomoku_begin_vcf(vcf_search *search, bg_gomoku *board, int attacker, vcf_memory *memory) {
    search->board = board;
    search->memory = memory;
    search->attacker = attacker;
    search->longest = BG_GOMOKU_MAX_MOVES;
    search->candidate_count = own_cells_from(board, attacker, MAKES_FOUR, search->candidates);
}

/* A failure holds only for one attacker and one limit on length. */
static uint64_t first_key(const vcf_search *search) {
    return search->board->now.hash ^ bg_mix((uint64_t)(2 * search->longest + search->attacker));
}

int bg_gomoku_find_vcf(vcf_search *search) {
    const bg_gomoku *board = search->board;
    search->tries_left = QUICK_TRIES;
    if (own_cells_from(board, search->attacker, MAKES_FIVE, search->line))
        return 1;
    size_t threats = own_cells_from(board, !search->attacker, MAKES_FIVE, search->line);
    if (threats > 1)
        return 0;
    if (threats || own_cells_from(board, search->attacker, MAKES_WINNING_FOUR, search->line))
        return try_four(search, 0, first_key(search), (int)search->line[0]);
    return try_candidates(search, 0, first_key(search), NO_CELL);
}

int bg_gomoku_find_vcf_after(vcf_search *search, int color, int cell) {
    const uint64_t key = first_key(search) ^ stone_key(color, cell);
    search->tries_left = QUICK_TRIES;
    stone_lines stone;
    read_stone(search->board, color, cell, &stone);
    toggle_stone(search->board, color, cell);
    int plies = color == search->attacker ? go_on(search, 0, key, cell, &stone, NO_CELL)
                                          : try_candidates(search, 0, key, NO_CELL);
    toggle_stone(search->board, color, cell);
    return plies;
}

/* A stone spoils the line if it takes one of its cells, or turns one of the blocks into a four. */
void bg_gomoku_mark_vcf_zone(vcf_search *search, int plies, bool zone[BG_GOMOKU_CELLS]) {
    bg_gomoku *board = search->board;
    const int defender = !search->attacker, before_double_four = plies - 3;
    for (int ply = 0; ply < plies; ply++)
        zone[search->line[ply]] = true;
    for (int ply = 0; ply < before_double_four; ply++) {
        int cell = (int)search->line[ply];
        toggle_stone(board, search->attacker ^ ply % 2, cell);
        for (int direction = 0; direction < DIRECTIONS && ply % 2; direction++) {
            unsigned state = state_at(board, defender, cell, direction);
            int threat = board->table->threat[state];
            for (int bit = 0; bit < NEIGHBOURS && threat >= BG_GOMOKU_D3; bit++)
                if (threat >= BG_GOMOKU_D4 ? (state >> 2 * bit & 3) == VACANT
                                           : board->table->zone[state] >> bit & 1)
                    zone[neighbour_of(cell, direction, bit)] = true;
        }
    }
    for (int ply = 0; ply < before_double_four; ply++)
        toggle_stone(board, search->attacker ^ ply % 2, (int)search->line[ply]);
}
