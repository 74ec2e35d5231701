/* Victory by consecutive fours.
 *
 * The search moves stones in the line words alone and follows the threat zones of the line states,
 * which is several times cheaper than playing moves. It leaves the board as it found it. */
#ifndef BG_GOMOKU_VCF_H
#define BG_GOMOKU_VCF_H

#include "gomoku/solver/limits.h"
#include "gomoku/solver/threats.h"

enum {
    NO_CELL = -1,
    USUAL_TRIES = 100,
    VCF_FAILURES = 1 << 14
};

/* What a search needs to be exhaustive. */
typedef struct vcf_memory {
    solver_limits *limits;
    uint64_t failures[VCF_FAILURES]; /* keys of positions with no win */
} vcf_memory;

typedef struct vcf_search vcf_search;

typedef struct vcf_path {
    int (*find)(vcf_search *search);
    int (*find_after)(vcf_search *search, int color, int cell);
} vcf_path;

BG_DECLARE_PATHS(const vcf_path, bg_gomoku_vcf);

struct vcf_search {
    const vcf_path *path;
    bg_gomoku *board;
    const threat_state *threats; /* of the position that the search starts from */
    /* Without it the search is quick: it tries a few fours, each close to the one before. */
    vcf_memory *memory;
    int attacker;
    int longest;                 /* in plies */
    int quick_tries, tries_left; /* of each quick search, and of this one */
    size_t candidate_count;
    bg_move candidates[BG_GOMOKU_MAX_MOVES]; /* all the attacker's fours, and some stale ones */
    bg_move line[BG_GOMOKU_MAX_MOVES];
};

/* Prepares for searches from the board's position, with either side as if it were to move. */
static inline void begin_vcf(vcf_search *search, bg_gomoku *board, const threat_state *threats,
                             int attacker, vcf_memory *memory) {
    search->path = BG_CHOOSE_PATH(bg_gomoku_vcf);
    search->board = board;
    search->threats = threats;
    search->memory = memory;
    search->attacker = attacker;
    search->longest = BG_GOMOKU_MAX_MOVES;
    search->quick_tries = USUAL_TRIES;
    search->candidate_count = own_cells_from(threats, attacker, MAKES_FOUR, search->candidates);
    /* A forbidden four may become legal on the way. */
    for (int row = 0; has_fouls(board, attacker) && row < board->size; row++) {
        for (uint64_t columns = threats->suspects.rows[row]; columns;) {
            const int cell = row * ROW + bg_pop_lowest_bit(&columns);
            if (is_forbidden(threats, attacker, cell))
                search->candidates[search->candidate_count++] = (bg_move)cell;
        }
    }
}

/* The plies of a win, which is then in `line`, or 0. In renju the line's last block may be
 * forbidden. If that is what wins, the five is on the same cell. */
static inline int find_vcf(vcf_search *search) {
    return search->path->find(search);
}

/* The same with one more stone on the board. It makes no four, and neither side has one. */
static inline int find_vcf_after(vcf_search *search, int color, int cell) {
    assert(search->threats->cells[cell].of[color] < MAKES_FOUR);
    return search->path->find_after(search, color, cell);
}

#endif
