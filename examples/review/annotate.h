/* Reviewing the main line of a record, and writing the findings into it. */
#ifndef REVIEW_ANNOTATE_H
#define REVIEW_ANNOTATE_H

#include <bitgames/pgn.h>
#include <bitgames/review.h>
#include <bitgames/sgf.h>

enum {
    MOVE_NAME_CAPACITY = 32
};

/* A review, and what its graph calls the players and the moves. */
typedef struct findings {
    bg_review *review;
    bg_review_svg_options graph; /* its players belong to the record, until that changes */
    bg_move *moves;
    uint32_t *nodes; /* of the record, for each move */
    char (*names)[MOVE_NAME_CAPACITY];
    const char **name_list;
} findings;

/* What the record already says stays, but for evaluations and accuracies. `found` starts as zeros,
 * and is to be released whatever the status. */
bg_status annotate_pgn(bg_pgn *game, const bg_review_options *options, findings *found,
                       bg_error *error);
bg_status annotate_sgf(bg_sgf *game, const bg_review_options *options, findings *found,
                       bg_error *error);
void release_findings(findings *found);

/* The rest is what the two formats share. */

/* Returns false if memory is short. */
bool make_room(findings *found, size_t plies);

bg_review_move move_at(const findings *found, size_t index);

/* In percent, or -1 if the side has no move or the review was stopped. */
int accuracy_of(const findings *found, bg_color side);

/* How much of the better line is worth showing. */
size_t plies_to_show(const bg_review_move *move);

/* The comment with the verdict and the better move at its end, in place of an earlier review's.
 * The caller frees it. NULL if memory is short. */
char *with_verdict(const char *comment, bg_verdict verdict, const char *better_move);

/* Gives an error that has only a status its message. Returns the status. */
bg_status explained(bg_status status, bg_error *error);

#endif
