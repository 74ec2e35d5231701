/* Logistic regression of the weights on played games, by the Adam method. */
#include "base/random.h"
#include "common/cli.h"
#include "tuning/tuner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH = 4096,
    RIVALS = 3,         /* that each best move is compared with */
    HOLD_OUT_EVERY = 20 /* games that only measure the fit */
};

typedef struct sample {
    feature *features;
    size_t count;
    double target; /* the mover's expected share of the point */
} sample;

typedef struct samples {
    sample *items;
    size_t count, capacity;
} samples;

static double expected_share(double score) {
    return 1 / (1 + exp(-score / tuned_game.odds_scale));
}

static void append(samples *all, const feature *features, size_t count, double target) {
    if (all->count == all->capacity) {
        all->capacity = 2 * all->capacity + BATCH;
        sample *grown = realloc(all->items, all->capacity * sizeof *grown);
        if (!grown)
            cli_fail(CLI_BAD_INPUT, "out of memory");
        all->items = grown;
    }
    feature *copy = memcpy(allocate(count, sizeof *copy), features, count * sizeof *copy);
    all->items[all->count++] = (sample){copy, count, target};
}

static void release(samples *all) {
    for (size_t i = 0; i < all->count; i++)
        free(all->items[i].features);
    free(all->items);
}

static void read_game(char *text, size_t line, feature *features, samples *all) {
    const bg_game *game = tuned_game.vtable();
    void *state = tuned_game.create();
    uint64_t random = line;
    double result = (double)strtol(text, &text, 10) / 2;
    for (; *text; result = 1 - result) {
        char *start = text;
        bg_move move = (bg_move)strtoul(start, &text, 10);
        if (text == start || !game->is_legal(state, move))
            cli_fail(CLI_BAD_INPUT, "line %zu: expected a legal move at '%.12s'", line, start);
        if (*text == ':') {
            long score = strtol(text + 1, &text, 10);
            double searched = expected_share((double)score);
            size_t count = tuned_game.features(state, move, features);
            if (count)
                append(all, features, count,
                       searched + tuned_game.result_share * (result - searched));
            /* In a lost position, the best move is only the one that lasts longest. */
            for (int i = 0; tuned_game.preference && score > -BG_SCORE_KNOWN_WIN && i < RIVALS; i++)
                if ((count = tuned_game.preference(state, move, &random, features)) != 0)
                    append(all, features, count, 1);
        }
        game->make(state, move);
    }
    game->destroy(state);
}

static double prediction(const sample *s, const double *weights) {
    double score = 0;
    for (size_t i = 0; i < s->count; i++)
        score += weights[s->features[i].weight] * (double)s->features[i].amount;
    return expected_share(score);
}

static double mean_squared_error(const samples *all, const double *weights) {
    double sum = 0;
    for (size_t i = 0; i < all->count; i++)
        sum += pow(prediction(&all->items[i], weights) - all->items[i].target, 2);
    return all->count ? sum / (double)all->count : 0;
}

static void shuffle(samples *all, uint64_t *random) {
    for (size_t i = all->count; i > 1; i--) {
        size_t other = bg_random_below(random, (uint32_t)i);
        sample last = all->items[i - 1];
        all->items[i - 1] = all->items[other];
        all->items[other] = last;
    }
}

typedef struct moments {
    double gradient, mean, square;
} moments;

static void add_gradient(const sample *s, const double *weights, moments *m) {
    double predicted = prediction(s, weights);
    double slope = (predicted - s->target) * predicted * (1 - predicted);
    for (size_t i = 0; i < s->count; i++)
        m[s->features[i].weight].gradient += slope * (double)s->features[i].amount;
}

/* The pulls are fixed while the evidence grows, so each batch takes its `share` of them. */
static void add_pulls(const double *weights, moments *m, double share) {
    for (size_t i = 0; i < tuned_game.weight_count; i++) {
        size_t others[2];
        m[i].gradient += share * tuned_game.decay * weights[i];
        for (size_t n = tuned_game.neighbours ? tuned_game.neighbours(i, others) : 0; n-- > 0;) {
            double pull = share * tuned_game.smoothing * (weights[i] - weights[others[n]]);
            m[i].gradient += pull;
            m[others[n]].gradient -= pull;
        }
    }
}

static void descend(double *weights, moments *m, double rate, double steps_taken) {
    const double mean_memory = 0.9, square_memory = 0.999;
    const double warm_up = sqrt(1 - pow(square_memory, steps_taken));
    for (size_t i = 0; i < tuned_game.weight_count; i++) {
        double gradient = m[i].gradient;
        m[i].gradient = 0;
        m[i].mean += (1 - mean_memory) * (gradient - m[i].mean);
        m[i].square += (1 - square_memory) * (gradient * gradient - m[i].square);
        weights[i] -= rate * warm_up * m[i].mean / (sqrt(m[i].square) + 1e-9);
    }
}

static void train(samples *training, int epochs, double *weights) {
    moments *m = allocate(tuned_game.weight_count, sizeof *m);
    double steps_taken = 0;
    uint64_t random = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
        double rate = tuned_game.odds_scale / 80 * pow(0.02, (double)epoch / epochs);
        shuffle(training, &random);
        for (size_t i = 0; i < training->count; i++) {
            add_gradient(&training->items[i], weights, m);
            if ((i + 1) % BATCH == 0 || i + 1 == training->count) {
                add_pulls(weights, m, BATCH / (double)training->count);
                descend(weights, m, rate, ++steps_taken);
            }
        }
    }
    free(m);
}

void fit_weights(FILE *games, int epochs, double *weights) {
    samples training = {0}, held_out = {0};
    feature *features = allocate(tuned_game.weight_count, sizeof *features);
    size_t line = 0;
    for (char *text; (text = cli_read_line(games));) {
        line++;
        read_game(text, line, features, line % HOLD_OUT_EVERY ? &training : &held_out);
    }
    free(features);
    if (training.count == 0)
        cli_fail(CLI_BAD_INPUT, "the games hold no position to learn from");

    double before = mean_squared_error(&held_out, weights);
    train(&training, epochs, weights);
    fprintf(stderr, "%zu games, %zu positions; error %.6f; on held-out games %.6f, was %.6f\n",
            line, training.count, mean_squared_error(&training, weights),
            mean_squared_error(&held_out, weights), before);
    release(&training);
    release(&held_out);
}
