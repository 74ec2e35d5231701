/* The handle's life, and what can be read from it. */
#include "learn/review/review.h"

#include "base/compiler.h"
#include "base/math.h"
#include "base/memory.h"
#include "base/sized.h"

#include <string.h>

/* Accuracy falls by a factor of e for each third of a point of typical loss. */
static const double accuracy_decay = 3;

bg_review *bg_allocate_review(const bg_allocator *allocator, size_t count) {
    bg_review *review = bg_allocate(allocator, 1, sizeof *review);
    if (!review)
        return NULL;
    *review =
        (bg_review){*allocator, count, bg_allocate_zeros(allocator, count, sizeof *review->moves)};
    if (review->moves)
        return review;
    bg_review_destroy(review);
    return NULL;
}

bg_status bg_review_clone(const bg_review *review, bg_review **clone) {
    if (!review || !clone)
        return BG_ERROR_ARGUMENT;
    bg_review *copy = bg_allocate_review(&review->allocator, review->count);
    if (!copy)
        return BG_ERROR_MEMORY;
    memcpy(copy->moves, review->moves, review->count * sizeof *review->moves);
    *clone = copy;
    return BG_OK;
}

void bg_review_destroy(bg_review *review) {
    if (review) {
        bg_release(&review->allocator, review->moves);
        bg_release(&review->allocator, review);
    }
}

size_t bg_review_plies(const bg_review *review) {
    return review ? review->count : 0;
}

bg_status bg_review_get_move(const bg_review *review, size_t index, bg_review_move *move) {
    if (index >= bg_review_plies(review) || !bg_sized_is_valid(move))
        return BG_ERROR_ARGUMENT;
    bg_sized_write(move, &review->moves[index], sizeof *review->moves);
    return BG_OK;
}

bg_status bg_review_get_summary(const bg_review *review, int side, bg_review_summary *summary) {
    if (!review || (unsigned)side > 1 || !bg_sized_is_valid(summary))
        return BG_ERROR_ARGUMENT;
    bg_review_summary sums = {0};
    double squares = 0;
    for (const bg_review_move *m = review->moves; m < review->moves + review->count; m++) {
        if (m->side != side || m->verdict == BG_VERDICT_NONE)
            continue;
        sums.moves++;
        sums.inaccuracies += m->verdict == BG_VERDICT_INACCURACY;
        sums.mistakes += m->verdict == BG_VERDICT_MISTAKE;
        sums.blunders += m->verdict == BG_VERDICT_BLUNDER;
        squares += m->loss * m->loss;
    }
    /* Unlike the mean, the root mean square does not let many easy moves hide one blunder. */
    const double typical_loss = sums.moves ? bg_sqrt(squares / (double)sums.moves) : 0;
    sums.accuracy = bg_exp(-accuracy_decay * typical_loss);
    bg_sized_write(summary, &sums, sizeof sums);
    return BG_OK;
}

const char *bg_verdict_text(bg_verdict verdict) {
    static const char *const names[] = {"none", "best", "good", "inaccuracy", "mistake", "blunder"};
    return (size_t)verdict < BG_COUNT(names) ? names[verdict] : "unknown";
}
