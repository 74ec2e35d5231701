/* Victory by consecutive fours.
 *
 * The search moves stones in the line words alone and follows the threat zones of the line states,
 * which is several times cheaper than playing moves. It leaves the board as it found it. */
#ifndef BG_GOMOKU_VCF_H
#define BG_GOMOKU_VCF_H

#include "gomoku/rules/board.h"
#include "gomoku/solver/effort.h"

enum {
    NO_CELL = -1,
    VCF_FAILURES = 1 << 14
};

/* What a search needs to be exhaustive. */
typedef struct vcf_memory {
    effort *work;
    uint64_t failures[VCF_FAILURES]; /* keys of positions with no win */
} vcf_memory;

typedef struct vcf_search {
    bg_gomoku *board;
    /* Without it the search is quick: it tries a few fours, each close to the one before. */
    vcf_memory *memory;
    int attacker;
    int longest;    /* in plies */
    int tries_left; /* in a quick search */
    size_t candidate_count;
    bg_move candidates[BG_GOMOKU_MAX_MOVES]; /* all the attacker's fours, and some stale ones */
    bg_move line[BG_GOMOKU_MAX_MOVES];
} vcf_search;

/* Prepares for searches from the board's position, with either side as if it were to move. */
void bg_gomoku_begin_vcf(vcf_search *search, bg_gomoku *board, int attacker, vcf_memory *memory);

/* The plies of a win, which is then in `line`, or 0. */
int bg_gomoku_find_vcf(vcf_search *search);

/* The same with one more stone on the board. It makes no four, and neither side has one. */
int bg_gomoku_find_vcf_after(vcf_search *search, int color, int cell);

/* Marks the cells where a defender's stone could spoil the win just found, except where he makes
 * a four at once. */
void bg_gomoku_mark_vcf_zone(vcf_search *search, int plies, bool zone[BG_GOMOKU_CELLS]);

#endif
