#include "learn/calibrate/curve.h"

#include "common/progress.h"
#include "learn/calibrate/calibrate.h"
#include "search/draws.h"

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLES_A_GAME = 12, /* or the long draws would outweigh all else */
    UNIT = 100
};

void predict(const int curve[CURVE_VALUES], const sample *position, double chances[3]) {
    const double chance = bg_sigmoid(position->score / curve[ODDS_SCALE]);
    const double when_even =
        even_draw_chance(curve[DRAW_RATE], curve[LATE_DRAW_RATE], position->phase);
    chances[1] = draw_chance_at(chance, when_even);
    chances[2] = chance - chances[1] / 2;
    chances[0] = 1 - chance - chances[1] / 2;
}

static double log_likelihood(const int *curve, const void *data) {
    /* No result is quite impossible, or one upset would outweigh all else. */
    const double upset = 0.001;
    const samples *positions = data;
    if (curve[ODDS_SCALE] < 1 || curve[ODDS_SCALE] > 10000 || (unsigned)curve[DRAW_RATE] > 100 ||
        (unsigned)curve[LATE_DRAW_RATE] > 100)
        return -HUGE_VAL;
    double sum = 0, chances[3];
    for (size_t i = 0; i < positions->count; i++) {
        predict(curve, &positions->list[i], chances);
        sum += log(upset + chances[positions->list[i].half_points]);
    }
    return sum;
}

void fit_samples(const samples *positions, int curve[CURVE_VALUES]) {
    curve[ODDS_SCALE] = 2 * UNIT;
    curve[DRAW_RATE] = curve[LATE_DRAW_RATE] = 0;
    climb(curve, CURVE_VALUES, log_likelihood, positions);
}

typedef struct survey {
    const bg_arena *arena;
    const bg_player *player;
    bg_searcher *searcher;
    samples found;
} survey;

static void take_sample(survey *s, void *state, int half_points) {
    const bg_game *game = s->arena->game;
    bg_search_result result = BG_INIT(bg_search_result);
    bg_error error;
    cli_require(bg_search(s->searcher, state, s->player->search, &result, &error), &error);
    if (abs(result.score) <= BG_MAX_EVALUATION) /* a proof needs no curve */
        s->found.list[s->found.count++] =
            (sample){(double)result.score * UNIT / parameter_of(s->searcher, "unit"),
                     game->phase ? game->phase(state) : 0, half_points};
}

static void sample_game(const bg_match_game *played, void *context) {
    survey *s = context;
    const bg_game *game = s->arena->game;
    void *state =
        game->clone(s->arena->openings ? s->arena->openings[played->opening] : s->arena->start);
    s->found.list =
        realloc(s->found.list, (s->found.count + played->move_count + 1) * sizeof(sample));
    if (!state || !s->found.list ||
        (game->reserve && !game->reserve(state, played->move_count + BG_MAX_PLY)))
        cli_fail(CLI_BAD_INPUT, "out of memory");
    const int starter = game->side_to_move ? game->side_to_move(state) : 0;
    const int for_starter = (int)(2 * (played->first_starts ? played->score : 1 - played->score));
    const size_t stride = (played->move_count / SAMPLES_A_GAME) | 1; /* odd, to see both sides */
    for (size_t ply = 0; ply < played->move_count; game->make(state, played->moves[ply++])) {
        const int side = game->side_to_move ? game->side_to_move(state) : (int)(ply % 2);
        if (ply >= (size_t)s->arena->random_plies && ply % stride == 0)
            take_sample(s, state, side == starter ? for_starter : 2 - for_starter);
    }
    game->destroy(state);
}

static void show(const bg_progress *progress, void *context) {
    (void)context;
    cli_progress(progress->done, "%d games", (int)progress->games);
}

/* For the side that leads. */
static void print_band(const samples *positions, const int *curve, int lowest, int limit,
                       bool is_late) {
    double expected[3] = {0}, seen[3] = {0}, count = 0;
    for (size_t i = 0; i < positions->count; i++) {
        sample s = positions->list[i];
        if (s.score < 0)
            s = (sample){-s.score, s.phase, 2 - s.half_points};
        if (s.score < lowest || s.score >= limit || (s.phase >= 50) != is_late)
            continue;
        double chances[3];
        predict(curve, &s, chances);
        for (int result = 0; result < 3; result++)
            expected[result] += chances[result];
        seen[s.half_points]++;
        count++;
    }
    if (count > 0)
        printf("%s\t%d\t%.0f\t%.0f %.0f %.0f\t%.0f %.0f %.0f\n", is_late ? "late" : "early", lowest,
               count, 100 * expected[2] / count, 100 * expected[1] / count,
               100 * expected[0] / count, 100 * seen[2] / count, 100 * seen[1] / count,
               100 * seen[0] / count);
}

void fit_curve(bg_arena arena, const bg_player *player, setting *fitted) {
    survey s = {&arena, player, create_searcher(arena.game, player), {NULL, 0}};
    /* A network has a scale of its own, so the one to fit is that of `evaluate`. */
    cli_require(bg_searcher_set_parameters(s.searcher, "built_in_network=0", NULL), NULL);
    /* The two games of a pair would be one and the same, were the players quite alike. */
    bg_search_options varied = *player->search;
    varied.variety = 2;
    bg_player twin = *player;
    twin.search = &varied;
    arena.resign_chance = 0; /* adjudication would rest on the very curve that is being fitted */
    arena.draw_plies = 0;
    arena.progress = show;
    arena.context = &s;
    const bg_match_options options = {.size = sizeof options, .game_over = sample_game};
    bg_match_result result = BG_INIT(bg_match_result);
    bg_error error;
    cli_require(bg_match(&arena, player, &twin, &options, &result, &error), &error);
    cli_progress_clear();

    int curve[CURVE_VALUES];
    fit_samples(&s.found, curve);
    static const int bands[] = {0, 25, 75, 150, 250, 400, 800, INT32_MAX};
    puts("phase\tlead\tcount\tfitted WDL\tplayed WDL");
    for (int is_late = 0; is_late < 2; is_late++)
        for (size_t i = 0; bands[i] < INT32_MAX; i++)
            print_band(&s.found, curve, bands[i], bands[i + 1], is_late);
    fitted[0] = (setting){"odds_scale", curve[ODDS_SCALE]};
    fitted[1] = (setting){"draw_rate", curve[DRAW_RATE]};
    fitted[2] = (setting){"late_draw_rate", curve[LATE_DRAW_RATE]};
    bg_searcher_destroy(s.searcher);
    free(s.found.list);
}
