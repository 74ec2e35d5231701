#include "learn/statistics.h"

#include "base/math.h"
#include "base/sized.h"

enum {
    OUTCOMES = 5, /* of a pair */
    LARGEST_ELO = 1200,
    LARGEST_BOUND = 1000
};

static const double elo_of_logit = 173.7177927613007; /* 400 / ln 10 */

static double score_of(int outcome) {
    return outcome / (OUTCOMES - 1.0);
}

static double elo_of(double score) {
    double elo = elo_of_logit * bg_logit(bg_fclamp(score, 1e-6, 1 - 1e-6));
    return bg_fclamp(elo, -LARGEST_ELO, LARGEST_ELO);
}

/* Of the distributions with this mean, the likeliest is counts[i] / (1 + tilt * (score - mean)) for
 * one tilt. Returns its log-likelihood, less a term that is the same for every mean. */
static double log_likelihood(const double counts[OUTCOMES], double mean) {
    double low = -1 / (1 - mean), high = 1 / mean, tilt = 0;
    for (int step = 0; step < 50; step++) {
        tilt = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < OUTCOMES; i++)
            excess += counts[i] * (score_of(i) - mean) / (1 + tilt * (score_of(i) - mean));
        low = excess > 0 ? tilt : low;
        high = excess > 0 ? high : tilt;
    }
    double sum = 0;
    for (int i = 0; i < OUTCOMES; i++)
        sum -= counts[i] * bg_log(1 + tilt * (score_of(i) - mean));
    return sum;
}

/* The generalised SPRT, on the five outcomes of a pair. */
static void test_sequentially(bg_match_result *result, const bg_match_options *options) {
    const double bound = 2.9444389791664403; /* ln(0.95 / 0.05) */
    double counts[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++) /* an outcome that has not been seen is still possible */
        counts[i] = bg_fmax((double)result->pairs[i], 0.001);
    result->llr = log_likelihood(counts, bg_sigmoid(options->sprt_high / elo_of_logit)) -
                  log_likelihood(counts, bg_sigmoid(options->sprt_low / elo_of_logit));
    if (result->llr >= bound || result->llr <= -bound)
        result->sprt = result->llr > 0 ? BG_SPRT_PASSED : BG_SPRT_FAILED;
}

/* Half the width of the mean's 95% interval. */
static double margin_of(const bg_match_result *result, double count, double mean) {
    double squares = 0;
    for (int i = 0; i < OUTCOMES; i++)
        squares += (double)result->pairs[i] * (score_of(i) - mean) * (score_of(i) - mean);
    /* Pairs that all ended alike show no spread, but three more might have ended otherwise. */
    return squares > 0 ? 1.959963984540054 * bg_sqrt(squares) / count : 3 / (count + 3);
}

void bg_rate_pairs(bg_match_result *result, const bg_match_options *options) {
    double count = 0, sum = 0;
    for (int i = 0; i < OUTCOMES; i++) {
        count += (double)result->pairs[i];
        sum += (double)result->pairs[i] * score_of(i);
    }
    const double mean = count > 0 ? sum / count : 0.5, margin = margin_of(result, count, mean);
    result->score = mean;
    result->elo = elo_of(mean);
    result->elo_low = elo_of(mean - margin);
    result->elo_high = elo_of(mean + margin);
    result->llr = 0;
    result->sprt = BG_SPRT_OPEN;
    if (options->sprt_low < options->sprt_high && count > 0)
        test_sequentially(result, options);
}

void bg_count_pair(bg_match_result *result, const game_pair *pair) {
    for (int game = 0; game < 2; game++) {
        result->losses += half_points_in(pair, game) == 0;
        result->draws += half_points_in(pair, game) == 1;
        result->wins += half_points_in(pair, game) == 2;
    }
    result->pairs[half_points_in(pair, 0) + half_points_in(pair, 1)]++;
}

bg_status bg_read_match_options(const bg_match_options *theirs, bg_match_options *options,
                                bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    bool in_order = -LARGEST_BOUND <= options->sprt_low &&
                    options->sprt_low <= options->sprt_high && options->sprt_high <= LARGEST_BOUND;
    if (status == BG_OK && !in_order)
        return bg_fail(error, BG_ERROR_ARGUMENT,
                       "the SPRT's bounds must rise, and lie from -%d to %d", LARGEST_BOUND,
                       LARGEST_BOUND);
    return status;
}

bg_status bg_match_rate(bg_match_result *result, const bg_match_options *options) {
    bg_match_options known;
    bg_match_result rated = BG_INIT(bg_match_result);
    if (!bg_sized_is_valid(result))
        return BG_ERROR_ARGUMENT;
    bg_status status = bg_read_match_options(options, &known, NULL);
    if (status == BG_OK) {
        bg_sized_write(&rated, result, result->size);
        bg_rate_pairs(&rated, &known);
        bg_sized_write(result, &rated, sizeof rated);
    }
    return status;
}
