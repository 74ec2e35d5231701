/* What one thread keeps for Monte Carlo search: its line of play, and what it learns of moves. */
#ifndef BG_SEARCH_SAMPLER_H
#define BG_SEARCH_SAMPLER_H

#include <bitgames/game.h>

enum {
    SLOT_BITS = 12,
    SLOTS = 1 << SLOT_BITS
};

/* What is known of one side's move, wherever it is played. */
typedef struct move_record {
    uint16_t mean;         /* of the points of recent playouts that had it */
    uint16_t last_playout; /* the latest of those */
} move_record;

typedef struct step {
    bg_move move;
    uint16_t slot, record; /* the move's */
    int side;              /* to move here */
    bool can_draw;         /* for certain; this and the key are set in the tree only */
    uint64_t key;          /* the game's `hash` */
} step;

typedef struct sampler {
    uint64_t random;
    int64_t until_poll; /* in plies */
    uint32_t batch_visits;
    uint16_t playout;     /* the number of the last one; it may wrap around */
    uint32_t last_points; /* of that playout, for side 0 */
    bool has_proved;      /* the last visit narrowed its move's bounds */
    step line[BG_MAX_PLY + 1];
    uint8_t repeats[SLOTS];                     /* how often each move is in the line */
    move_record records[2][SLOTS + BG_MAX_PLY]; /* by side; these last from search to search */
} sampler;

#endif
