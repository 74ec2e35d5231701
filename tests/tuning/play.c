/* Self-play from random openings. */
#include "base/random.h"
#include "common/cli.h"
#include "tuning/tuner.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    LONGEST_GAME = 400,
    RESIGN_PLIES = 4,
    DEAD_SCORE = 6,
    DRAW = 1
};

typedef struct game_record {
    size_t plies, opening_plies;
    bg_move moves[LONGEST_GAME];
    int scores[LONGEST_GAME];
} game_record;

static bool is_resigned(const game_record *r) {
    if (r->plies < r->opening_plies + RESIGN_PLIES)
        return false;
    const int *last = &r->scores[r->plies - 1];
    for (int back = 0; back < RESIGN_PLIES; back++)
        if (last[-back] * (back % 2 ? -1 : 1) < tuned_game.resign_score)
            return false;
    return true;
}

/* Returns the half points of the side that starts. The sides alternate in all tuned games. */
static int play_out(bg_searcher *searcher, void *state, uint64_t nodes, game_record *r) {
    const bg_game *game = tuned_game.vtable();
    bg_search_options options = BG_INIT(bg_search_options);
    options.nodes = nodes;
    for (int dead_plies = 0; r->plies < LONGEST_GAME && game->outcome(state) != BG_OUTCOME_DRAW;) {
        bg_search_result result = BG_INIT(bg_search_result);
        bg_error error;
        cli_require(bg_search(searcher, state, &options, &result, &error), &error);
        int sign = (r->plies % 2 ? -1 : 1) * ((result.score > 0) - (result.score < 0));
        if (result.move == BG_NO_MOVE)
            return DRAW + sign;
        r->moves[r->plies] = result.move;
        r->scores[r->plies++] = result.score;
        game->make(state, result.move);
        if (is_resigned(r))
            return DRAW + sign;
        dead_plies = abs(result.score) <= DEAD_SCORE ? dead_plies + 1 : 0;
        if (dead_plies && dead_plies == tuned_game.dead_plies)
            break;
    }
    return DRAW;
}

static void play_opening(void *state, uint64_t *random, game_record *r) {
    const bg_game *game = tuned_game.vtable();
    bg_move move;
    for (r->plies = 0; game->outcome(state) == BG_OUTCOME_ONGOING &&
                       (move = tuned_game.opening_move(state, r->plies, random)) != BG_NO_MOVE;) {
        r->moves[r->plies++] = move;
        game->make(state, move);
    }
    r->opening_plies = r->plies;
}

static void write_game(FILE *games, int result, const game_record *r) {
    fprintf(games, "%d", result);
    for (size_t ply = 0; ply < r->plies; ply++) {
        fprintf(games, " %" PRIu32, r->moves[ply]);
        if (ply >= r->opening_plies)
            fprintf(games, ":%d", r->scores[ply]);
    }
    fputc('\n', games);
    fflush(games);
}

void play_games(FILE *games, size_t count, uint64_t nodes, uint64_t seed) {
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = 1 << 20;
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(tuned_game.vtable(), &options, &searcher, &error), &error);
    uint64_t random = bg_mix(seed);
    for (size_t i = 0; i < count; i++) {
        game_record record;
        void *state = tuned_game.create();
        play_opening(state, &random, &record);
        cli_require(bg_searcher_reset(searcher), NULL);
        write_game(games, play_out(searcher, state, nodes, &record), &record);
        tuned_game.vtable()->destroy(state);
    }
    bg_searcher_destroy(searcher);
}
