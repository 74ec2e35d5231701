/* What a review holds. */
#ifndef BG_LEARN_REVIEW_H
#define BG_LEARN_REVIEW_H

#include <bitgames/review.h>

struct bg_review {
    bg_allocator allocator;
    size_t count;
    bg_review_move *moves;
};

/* With all its moves zeroed; NULL if memory is short. */
bg_review *bg_allocate_review(const bg_allocator *allocator, size_t count);

#endif
