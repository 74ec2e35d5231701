/* Games against a rival at each of its ratings. Our side always plays at what the games so far make
 * the same rating, because an even game tells the most. */
#include "common/progress.h"
#include "learn/calibrate/calibrate.h"
#include "learn/calibrate/scale.h"

#include <bitgames/chess_engine.h>

#include <math.h>
#include <stdlib.h>

enum {
    LONGEST_GAME = 400,
    MOST_NODES = 5 /* times the fewest: a higher rating needs a deeper search */
};

/* Returns our score. */
static double play(const rival *r, uint64_t nodes, bg_searcher *searcher,
                   const bg_search_options *options, bg_color ours) {
    bg_chess *position = NULL;
    cli_require(bg_chess_create(NULL, &position), NULL);
    bg_searcher_reset(searcher);
    while (bg_chess_result(position) == BG_ONGOING && bg_chess_plies(position) < LONGEST_GAME &&
           bg_chess_game()->outcome(position) == BG_OUTCOME_ONGOING) {
        bg_search_result found = BG_INIT(bg_search_result);
        if (bg_chess_side_to_move(position) == ours)
            cli_require(bg_search(searcher, position, options, &found, NULL), NULL);
        else
            found.move = ask_rival(r, position, nodes);
        cli_require(bg_chess_play(position, found.move), NULL);
    }
    const bg_result result = bg_chess_result(position);
    bg_chess_destroy(position);
    const double for_white = 0.5 + 0.5 * ((result == BG_WHITE_WINS) - (result == BG_BLACK_WINS));
    return ours == BG_WHITE ? for_white : 1 - for_white;
}

/* Gives the searcher the ladder's own ratings, counted from 1, and returns what its former ones say
 * of the scale. */
static scale adopt_ladder(bg_searcher *searcher, const setting *ladder) {
    int former[LEVELS], places[LEVELS];
    for (int i = 0; i < LEVELS; i++) {
        former[i] = parameter_of(searcher, ladder[i].name);
        places[i] = ladder[i].value;
    }
    for (const setting *level = ladder; level < ladder + LEVELS; level++) {
        char text[64];
        snprintf(text, sizeof text, "%.23s=%d", level->name, level->value - ladder->value + 1);
        cli_require(bg_searcher_set_parameters(searcher, text, NULL), NULL);
    }
    return scale_through(former, places, LEVELS);
}

static void print_agreement(const scale *s, const duel *games, int count) {
    puts("rating\tgames\tscore\tfitted score");
    for (int first = 0; first < KNOTS && first < count; first++) {
        double played = 0, score = 0, expected = 0;
        for (int i = first; i < count; i += KNOTS) {
            played++;
            score += games[i].score;
            expected += expected_score(s, &games[i]);
        }
        printf("%d\t%.0f\t%.3f\t%.3f\n", rating_of_knot(first), played, score / played,
               expected / played);
    }
}

void anchor_ladder(const rival_terms *terms, const bg_player *player, uint64_t seed,
                   setting *fitted) {
    bg_searcher *searcher = create_searcher(bg_chess_game(), player);
    const scale guess = adopt_ladder(searcher, fitted);
    scale s = guess;
    duel *games = cli_allocate((size_t)terms->games, sizeof *games);
    for (int i = 0; i < terms->games; i++) {
        const int rating = rating_of_knot(i % KNOTS);
        /* A place beyond the ladder would claim a strength that the game is not played at. */
        const int place =
            (int)fmin(fmax(on_ladder(&s, rating), fitted[0].value), fitted[LEVELS - 1].value);
        bg_search_options options = *player->search;
        options.elo = place - fitted[0].value + 1;
        options.seed = seed + (uint64_t)i;
        const uint64_t extra = terms->nodes * (MOST_NODES - 1) * (uint64_t)(i % KNOTS);
        begin_game(&terms->engine, rating);
        games[i] = (duel){place, rating,
                          play(&terms->engine, terms->nodes + extra / (KNOTS - 1), searcher,
                               &options, (bg_color)(i % 2))};
        s = fit_scale(&guess, games, (size_t)i + 1);
        cli_progress((i + 1.0) / terms->games, "%d games against the rival", i + 1);
    }
    cli_progress_clear();
    print_agreement(&s, games, terms->games);
    for (int i = 0; i < LEVELS; i++)
        fitted[i].value = (int)round(as_rating(&s, fitted[i].value));
    free(games);
    bg_searcher_destroy(searcher);
}
