#include "base/math.h"

#include <assert.h>
#include <stdint.h>

enum {
    MANTISSA_BITS = 52,
    EXPONENT_BIAS = 1023
};

typedef union real {
    double value;
    uint64_t bits;
} real;

static const double ln2 = 0.6931471805599453;

static double power_of_two(int exponent) {
    return (real){.bits = (uint64_t)(exponent + EXPONENT_BIAS) << MANTISSA_BITS}.value;
}

/* A power of two times the Taylor series of what is left. */
double bg_exp(double x) {
    static const double coefficients[] = {
        1.0 / 3628800, 1.0 / 362880, 1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120,
        1.0 / 24,      1.0 / 6,      1.0 / 2,     1,          1};
    x = bg_fclamp(x, -700, 700);
    int exponent = bg_round(x * (1 / ln2));
    double rest = x - exponent * ln2, sum = 0;
    for (int i = 0; i < 11; i++)
        sum = sum * rest + coefficients[i];
    return sum * power_of_two(exponent);
}

/* The exponent, and the series of the inverse hyperbolic tangent for a mantissa near 1. */
double bg_log(double x) {
    assert(x > 0);
    int exponent = (int)((real){x * 1.4142135623730951}.bits >> MANTISSA_BITS) - EXPONENT_BIAS;
    double mantissa = x * power_of_two(-exponent), z = (mantissa - 1) / (mantissa + 1), sum = 0;
    for (int n = 17; n > 0; n -= 2)
        sum = sum * z * z + 1.0 / n;
    return exponent * ln2 + 2 * z * sum;
}

double bg_sqrt(double x) {
    return x > 0 ? bg_exp(bg_log(x) / 2) : 0;
}
