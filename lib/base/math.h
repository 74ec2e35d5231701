/* The few real functions that the library needs. Having its own spares programs the maths library.
 */
#ifndef BG_BASE_MATH_H
#define BG_BASE_MATH_H

/* All are right to twelve digits or more. */
double bg_exp(double x);
double bg_log(double x);  /* x > 0 */
double bg_sqrt(double x); /* x >= 0 */

/* The logistic function, and its inverse for 0 < chance < 1. */
static inline double bg_sigmoid(double logit) {
    return 1 / (1 + bg_exp(-logit));
}

static inline double bg_logit(double chance) {
    return bg_log(chance / (1 - chance));
}

static inline double bg_fmin(double a, double b) {
    return a < b ? a : b;
}

static inline double bg_fmax(double a, double b) {
    return a > b ? a : b;
}

static inline double bg_fclamp(double value, double lowest, double highest) {
    return bg_fmin(bg_fmax(value, lowest), highest);
}

static inline int bg_round(double x) {
    return (int)(x < 0 ? x - 0.5 : x + 0.5);
}

#endif
