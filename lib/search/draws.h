/* The chance of a draw. */
#ifndef BG_SEARCH_DRAWS_H
#define BG_SEARCH_DRAWS_H

#include "base/math.h"

/* That of an even position, from the percentages at phases 0 and 100. Most of the change is late.
 */
static inline double even_draw_chance(int early, int late, int phase) {
    const double progress = phase / 100.0;
    return (early + (late - early) * progress * progress) / 100;
}

/* Davidson's model, in which draws are in proportion to the geometric mean of wins and losses,
 * solved for a given share of the point. It never leaves either of those less than nothing. */
static inline double draw_chance_at(double chance, double when_even) {
    const double doubt = 4 * chance * (1 - chance);
    if (doubt <= 0 || when_even <= 0)
        return 0;
    const double root = bg_sqrt(when_even * when_even + doubt * (1 - 2 * when_even));
    return bg_fmin(doubt * when_even / (when_even + root), 2 * bg_fmin(chance, 1 - chance));
}

#endif
